"""An event's results as a file that a spreadsheet opens with a double click."""

import csv
import io
import re
from contextlib import suppress

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from khufu.engine.messages import Language, Message
from khufu.features.events.hosting import Results
from khufu.locales import locale_of

# Also after a comma or a semicolon, where a spreadsheet that expects the other one would start a cell.
_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=[\s\"]*[-+=@\uff0b\uff0d\uff1d\uff20])")
_TAG = re.compile(r"(?:^|,) *([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|[0-9]{3}))?(?![a-z0-9])")
_SEMICOLON_ANYWAY = ("CH", "LI")


def separator_for(accept_language: str, language: Language) -> str:
    """A spreadsheet follows its computer's region, and wants semicolons where decimals have a comma.

    The browser's first language tells that region, whichever language Khufu is read in.
    """
    locale = _regional(_TAG.findall(accept_language.lower())) or locale_of(language)
    return ";" if locale.territory in _SEMICOLON_ANYWAY or get_decimal_symbol(locale) == "," else ","


def _regional(tags: list[tuple[str, str]]) -> Locale | None:
    """Where CLDR does not know a language in a region, the region's own language stands in."""
    first = tags[0][0] if tags else ""
    region = next((region for code, region in tags if code == first and region), "").upper()
    for name in (f"{first}_{region}", f"und_{region}", first):
        with suppress(ValueError, UnknownLocaleError):
            return Locale.parse(name, resolve_likely_subtags=name.startswith("und_"))
    return None


def results_csv(results: Results, language: Language, separator: str) -> bytes:
    """As on the screen: whole seconds, and no place without a score. Excel needs the byte order mark."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    # Translators: the heading of a column of places, such as 1 for the winner.
    headings = [Message("Place"), Message("Player"), Message("Cards"), Message("Seconds")]
    headings += [Message("Round {number}", number=number + 1) for number in range(results.rounds)]
    writer.writerow(map(language.say, headings))
    for member, place, score, ms in results.ranking:
        name = _FORMULA.sub("'", results.names[member])
        writer.writerow([place if score else None, name, score, ms // 1000, *results.scores[member]])
    return text.getvalue().encode("utf-8-sig")
