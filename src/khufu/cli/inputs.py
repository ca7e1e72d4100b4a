"""The deals that a command was given, as DEAL or --file, and the walk through them."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

import typer

from khufu.cli.batch import in_order, progress_bar
from khufu.cli.output import CommandError, say, say_json, warn
from khufu.engine import LAST_DEAL, Deal, DealError, Rules, message_of
from khufu.engine.notation import Fault, Reading, plain, read, read_file

Result = TypeVar("Result")

_MOST_COUNTED = 10_000
_MOST_IN_A_RANGE = 1_000_000
_RANGE = re.compile(r"#?([0-9]{1,20})(?:-| - |\s*(?:\u2013|\.\.)\s*)([0-9]{1,20})")


class Readings(NamedTuple):
    """At least one. A bad one is among them, so that it keeps its turn in the output."""

    each: Iterable[Reading]
    total: int | None
    """None for a long file, which is read as the work goes on."""


def readings_from(deal: Sequence[str] | None, file: str | None, rules: Rules | None) -> Readings:
    if deal and file is not None:
        raise CommandError("Give either a deal or --file, not both.")
    if deal:
        text = " ".join(deal)
        if ends := _RANGE.fullmatch(plain(text).strip()):
            return _in_range(int(ends[1]), int(ends[2]), rules)
        reading = read(text, rules)
        if reading.problem and _is_a_file(text):
            raise CommandError(f"{text} is a file: read it with --file {text}.")
        return Readings([reading], 1)
    if file is None:
        raise CommandError("Give a deal number, the 52 cards, or --file FILE.")
    rest = _in_file(file, rules)
    # A progress bar wants the total. Otherwise it is enough to tell one deal from many.
    most = _MOST_COUNTED if sys.stderr.isatty() else 2
    ahead = list(islice(rest, most))
    return Readings(chain(ahead, rest), len(ahead) if len(ahead) < most else None)


def for_each_deal(
    readings: Readings,
    work: Callable[[Deal], Result],
    show: Callable[[Deal, Result], None],
    summary: Callable[[], str] | None = None,
    *,
    label: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """`for_each_reading`, for a command that takes no positions."""
    for_each_reading(
        readings,
        lambda reading: work(Deal.from_reading(reading)),
        lambda reading, result: show(Deal.from_reading(reading), result),
        summary and (lambda _: summary()),
        label=label,
        jobs=jobs,
        as_json=as_json,
    )


def for_each_reading(
    readings: Readings,
    work: Callable[[Reading], Result],
    show: Callable[[Reading, Result], None],
    summary: Callable[[int], str] | None,
    *,
    label: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Run `work` on every core and `show` in input order. Bad deals are named, and make the exit status 1.

    `summary` is told how many were bad.
    """

    def attempt(reading: Reading) -> tuple[Reading, Result] | str:
        try:
            reading.check()
            return reading, work(reading)
        except DealError as error:
            return str(
                error if reading.problem or readings.total == 1 else Fault(reading.line, message_of(error))
            )

    bad = 0
    with progress_bar(label, readings.total) as advance:
        for outcome in in_order(attempt, readings.each, jobs):
            if isinstance(outcome, str):
                bad += 1
                warn(f"khufu: {outcome}")
                if as_json:
                    say_json({"error": outcome})
            else:
                show(*outcome)
            advance()
    if summary and readings.total != 1 and not as_json:
        say("\n" + summary(bad))
    if bad:
        raise typer.Exit(1)


def deal_field(deal: Deal) -> int | str:
    """A deal in JSON: its number, or else its cards."""
    return deal.number or str(deal)


def _in_range(first: int, last: int, rules: Rules | None) -> Readings:
    if not (1 <= first <= LAST_DEAL and 1 <= last <= LAST_DEAL):
        raise CommandError(f"Deal numbers run from 1 to {LAST_DEAL}, so there is no range {first}-{last}.")
    if first > last:
        raise CommandError(f"A range starts with its lower number: write {last}-{first}.")
    if (size := last - first + 1) > _MOST_IN_A_RANGE:
        raise CommandError(f"A range holds at most {_MOST_IN_A_RANGE:,} deals, not {size:,}.")
    return Readings((read(str(number), rules) for number in range(first, last + 1)), size)


def _in_file(file: str, rules: Rules | None) -> Iterator[Reading]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            yield from read_file(io.BufferedReader(cast("io.RawIOBase", stream)), rules)
    except OSError as error:
        cause = "It is a folder" if Path(file).is_dir() else error.strerror
        raise CommandError(f"Cannot read {file}: {cause}.") from None
    except DealError as error:
        raise CommandError(f"{'Standard input' if file == '-' else file}: {error}") from None


def _is_a_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except (OSError, ValueError):
        return False
