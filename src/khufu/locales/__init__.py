"""The catalogues: `messages.pot` holds every message in English, and `CODE.po` a translation of it."""

import gettext
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import orjson
from babel import Locale, negotiate_locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from khufu.engine.messages import ENGLISH, Language

FOLDER = Path(__file__).parent


class Translation(Language):
    """A language with a catalogue. What the catalogue lacks is said in English."""

    def __init__(self, file: Path) -> None:
        self.code = file.stem
        self._locale = Locale.parse(self.code, sep="-")
        self._catalogue = read_po(BytesIO(file.read_bytes()), self._locale)
        compiled = BytesIO()
        write_mo(compiled, self._catalogue)
        self._gettext = gettext.GNUTranslations(BytesIO(compiled.getvalue()))

    def translation(self, key: str) -> str:
        return self._gettext.gettext(key)

    def plural_translation(self, key: str, plural: str, count: int) -> str:
        return self._gettext.ngettext(key, plural, count)

    def number(self, number: int) -> str:
        return format_decimal(number, locale=self._locale)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    def script(self) -> bytes:
        """The browser's messages, for js/i18n. Plural forms have the names that `Intl` gives them."""
        examples = {self._locale.plural_form(count): count for count in range(200)}
        messages: dict[str, object] = {}
        for entry in self._catalogue:
            if not any(file.endswith(".js") for file, _ in entry.locations):
                continue
            if isinstance(entry.id, str):
                messages[entry.id] = self.translation(entry.id)
            else:
                key, plural = entry.id
                messages[key] = {
                    form: self.plural_translation(key, plural, n) for form, n in examples.items()
                }
        return b"globalThis.catalogue=" + orjson.dumps({"language": self.code, "messages": messages})


class Languages:
    def __init__(self, folder: Path = FOLDER) -> None:
        self.translations = [Translation(file) for file in sorted(folder.glob("*.po"))]
        self._by_code = {language.code.lower(): language for language in (ENGLISH, *self.translations)}

    def preferred(self, accept_language: str) -> Language:
        """By the header of that name, in which browsers list languages from the most wanted."""
        wanted = [part.partition(";")[0].strip().lower() for part in accept_language.split(",")]
        return self._by_code[negotiate_locale(wanted, self._by_code, sep="-", aliases={}) or ENGLISH.code]
