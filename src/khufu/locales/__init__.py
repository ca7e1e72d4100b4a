"""The catalogues: `messages.pot` holds every message in English, and `CODE.po` a translation of it."""

import gettext
import re
from collections.abc import Sequence
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

import orjson
from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from khufu.engine.messages import ENGLISH, Language
from khufu.locales import tags

FOLDER = Path(__file__).parent

_PLACEHOLDER = re.compile(r"\{\w+\}")
_ACCEPTED = re.compile(r"(?P<code>[a-z0-9-]+)(?:;q=(?P<weight>[01](?:\.[0-9]*)?))?")


@cache
def locale_of(language: Language) -> Locale:
    """How a language writes numbers and dates. Khufu's English is British."""
    return Locale.parse("en-GB" if language is ENGLISH else language.code, sep="-")


@cache
def own_name(code: str) -> str:
    """What a language calls itself, as a menu shows it."""
    name = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]


class Translation(Language):
    """A language with a catalogue. What the catalogue lacks, or cannot be filled in, is said in English."""

    def __init__(self, file: Path) -> None:
        self.code = file.stem
        self.source = file.read_bytes()

    @cached_property
    def _catalogue(self) -> Catalog:
        """Parsed when first wanted: all of them would hold up a server's start for seconds."""
        catalogue = read_po(BytesIO(self.source), locale_of(self))
        for entry in list(catalogue):
            if entry.id and not _is_usable(entry):
                catalogue.delete(entry.id)
        return catalogue

    @cached_property
    def _gettext(self) -> gettext.GNUTranslations:
        compiled = BytesIO()
        write_mo(compiled, self._catalogue)
        return gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    @cached_property
    def is_right_to_left(self) -> bool:
        return locale_of(self).text_direction == "rtl"

    def translation(self, key: str) -> str:
        return self._gettext.gettext(key)

    def plural_translation(self, key: str, plural: str, count: int) -> str:
        return self._gettext.ngettext(key, plural, count)

    def number(self, number: int) -> str:
        return format_decimal(number, locale=locale_of(self))

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=locale_of(self))

    @cached_property
    def script(self) -> bytes:
        """The browser's messages, for ui/i18n. Plural forms have the names that `Intl` gives them."""
        examples = {locale_of(self).plural_form(count): count for count in (1_000_000, *range(200))}
        messages: dict[str, object] = {}
        for entry in self._catalogue:
            if not any(file.startswith("ui/") for file, _ in entry.locations):
                continue
            if isinstance(entry.id, str):
                messages[entry.id] = self.translation(entry.id)
            else:
                key, plural = entry.id
                messages[key] = {
                    form: self.plural_translation(key, plural, n) for form, n in examples.items()
                }
        return b"globalThis.catalogue=" + orjson.dumps({"language": self.code, "messages": messages})


def _is_usable(entry: Entry) -> bool:
    """Whether every form is translated, and has no braces but those of the English placeholders."""
    known = set(_PLACEHOLDER.findall("".join(entry.id)))
    forms = [entry.string] if isinstance(entry.string, str) else entry.string or [""]
    rests = (_PLACEHOLDER.sub(lambda found: "" if found[0] in known else "{", form) for form in forms)
    return all(forms) and not entry.fuzzy and not any("{" in rest or "}" in rest for rest in rests)


class Languages:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.translations = [Translation(file) for file in sorted(folder.glob("*.po"))]
        self.by_code = {language.code: language for language in (ENGLISH, *self.translations)}
        self._by_tag = {code.lower(): language for code, language in self.by_code.items()}

    def nearest(self, tag: str) -> Language | None:
        """Another region or script of a language is better than English: pt-PT gets pt-BR."""
        return self._by_tag.get(tag.lower()) or self.by_code.get(tags.nearest(tag, self.by_code) or "")

    def preferred(self, accept_language: str) -> Language:
        """By the header of that name, such as "fr-CH, fr;q=0.9". Parts that make no sense are skipped."""
        parts = (_ACCEPTED.fullmatch(part) for part in accept_language.lower().replace(" ", "").split(","))
        weights = {part["code"]: float(part["weight"] or 1) for part in parts if part}
        wanted = sorted((code for code in weights if weights[code]), key=lambda code: -weights[code])
        return next(filter(None, map(self.nearest, wanted)), ENGLISH)
