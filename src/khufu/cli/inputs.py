"""The deals that a command was given, as DEAL or --file, and the walk through them."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import typer

from khufu.cli.batch import in_order, progress_bar
from khufu.cli.output import CommandError, say, say_json, warn
from khufu.engine import Deal, DealError, Rules
from khufu.engine.typed import Reading, read_deal, read_deals

Result = TypeVar("Result")

_LARGEST_FILE_MB = 64


def readings_from(deal: Sequence[str] | None, file: str | None, rules: Rules) -> list[Reading]:
    """At least one reading. A bad deal is among them, so that it keeps its turn in the output."""
    if deal and file is not None:
        raise CommandError("Give either a deal or --file, not both.")
    if deal:
        text = " ".join(deal)
        reading = read_deal(text, rules.layout)
        if reading.problem and _is_a_file(text):
            raise CommandError(f"{text} is a file: read it with --file {text}.")
        return [reading]
    if file is None:
        raise CommandError("Give a deal number, the 52 cards, or --file FILE.")
    try:
        return read_deals(_contents(file), rules.layout)
    except DealError as error:
        raise CommandError(f"{'Standard input' if file == '-' else file}: {error}") from None


def for_each_deal(
    readings: Sequence[Reading],
    work: Callable[[Deal], Result],
    show: Callable[[Deal, Result], None],
    summary: Callable[[], str] | None = None,
    *,
    label: str,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Run `work` on every core and `show` in input order. Bad deals are named, and make the exit status 1."""

    def attempt(reading: Reading) -> tuple[Deal, Result] | str:
        if reading.problem:
            return str(reading.problem)
        deal = Deal.from_reading(reading)
        return deal, work(deal)

    with progress_bar(label, len(readings)) as advance:
        for outcome in in_order(attempt, readings, jobs):
            if isinstance(outcome, str):
                warn(f"khufu: {outcome}")
                if as_json:
                    say_json({"error": outcome})
            else:
                show(*outcome)
            advance()
    if summary and len(readings) > 1 and not as_json:
        say("\n" + summary())
    if any(reading.problem for reading in readings):
        raise typer.Exit(1)


def deal_field(deal: Deal) -> int | str:
    """A deal in JSON: its number, or else its cards."""
    return deal.number or str(deal)


def _contents(file: str) -> bytes:
    limit = _LARGEST_FILE_MB * 2**20
    try:
        if file == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(limit + 1)
    except OSError as error:
        cause = "It is a folder" if Path(file).is_dir() else error.strerror
        raise CommandError(f"Cannot read {file}: {cause}.") from None
    if len(data) > limit:
        raise DealError(f"This is larger than {_LARGEST_FILE_MB} MB. Split it into smaller files.")
    return data


def _is_a_file(text: str) -> bool:
    try:
        return Path(text).is_file()
    except (OSError, ValueError):
        return False
