"""An event's results as a file that a spreadsheet opens with a double click."""

import csv
import io
import re

from babel.numbers import get_decimal_symbol

from khufu.engine.messages import Language, Message
from khufu.locales import locale_of
from khufu.services.crowds import Results

# Also after a comma or a semicolon, where a spreadsheet that expects the other one would start a cell.
_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=[\s\"]*[-+=@\uff0b\uff0d\uff1d\uff20])")


def results_csv(results: Results, language: Language) -> bytes:
    """Excel reads UTF-8 only after a byte order mark, and wants semicolons where decimals have a comma."""
    has_comma = get_decimal_symbol(locale_of(language)) == ","
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if has_comma else ",")
    # Translators: the heading of a column of places, such as 1 for the winner.
    headings = [Message("Place"), Message("Player"), Message("Cards"), Message("Seconds")]
    headings += [Message("Round {number}", number=number + 1) for number in range(results.rounds)]
    writer.writerow(map(language.say, headings))
    for member, place, score, ms in results.ranking:
        name, seconds = _FORMULA.sub("'", results.names[member]), f"{ms / 1000:.3f}"
        writer.writerow(
            [place, name, score, seconds.replace(".", ",") if has_comma else seconds, *results.scores[member]]
        )
    return text.getvalue().encode("utf-8-sig")
