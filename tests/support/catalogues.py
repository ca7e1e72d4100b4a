"""Catalogues for tests, among them a made-up language that shows which text came from a catalogue."""

import re
from functools import cache
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from scripts.extract_messages import extracted

MADE_UP = "ar"
"""A real code, for its direction of writing and its six plural forms."""

_ARABIC = "ابتثجحخدذرزسشصضطظعغفقكلمنه"
_TO_ARABIC = str.maketrans(ascii_lowercase, _ARABIC)
_KEPT = re.compile(r"(\{\w+\}|<[^>]+>)")

messages = cache(extracted)


def made_up(english, **values):
    """In ⟦marks⟧, and with no Latin letter left but those of its placeholders and tags."""
    parts = _KEPT.split(english)
    parts[::2] = [part.lower().translate(_TO_ARABIC) for part in parts[::2]]
    text = f"⟦{''.join(parts)}⟧"
    return text.format_map(values) if values else text


def readable(text):
    return text.translate(str.maketrans(_ARABIC, ascii_lowercase))


def write_catalogue(folder, code, translations):
    """A plural's key and translation are tuples. An entry is of the files that really use its key."""
    catalogue = Catalog(code.replace("-", "_"), fuzzy=False)
    for key, translation in translations.items():
        known = messages().get(key)
        catalogue.add(key, translation, known.locations if known else [("ui/some.js", 0)])
    with (folder / f"{code}.po").open("wb") as file:
        write_po(file, catalogue)
    return folder / f"{code}.po"


def write_made_up(folder):
    def translated(key):
        return made_up(key) if isinstance(key, str) else (made_up(key[1]),) * 6

    return write_catalogue(folder, MADE_UP, {each.id: translated(each.id) for each in messages() if each.id})
