"""The chat lines that a command gives rise to."""

from collections.abc import Iterator
from typing import NamedTuple

from khufu.tables import commands, events
from khufu.tables.decision import Decision
from khufu.tables.model import SHARED_BOARD, Round, Status, Table

_LINES_AN_ENTRY = 100

_ARRIVALS_AND_DEPARTURES: dict[Status, tuple[str, str]] = {
    "seated": ("joined", "sat down"),
    "waiting": ("joined", "gets a seat after this round"),
    "watching": ("joined", "is watching"),
    "left": ("left", "left"),
    "removed": ("removed", "was removed"),
}


class Line(NamedTuple):
    """The table's own lines read on from their member's name, and never hold it: names can be deleted."""

    id: int
    at: int
    kind: str
    member: str | None
    text: str


def lines_of(before: Table, decision: Decision) -> list[Line]:
    first_id = decision.table.seq * _LINES_AN_ENTRY
    return [
        Line(first_id + index, decision.now, *line) for index, line in enumerate(_lines(before, decision))
    ]


def _lines(before: Table, decision: Decision) -> Iterator[tuple[str, str | None, str]]:
    if isinstance(action := decision.command.action, commands.Say):
        yield "said", decision.command.actor, action.text
    for event in decision.events:
        match event:
            case events.Placed(member, status):
                changed = member not in before.members or before.members[member].status != status
                seated_at_once = status == "waiting" and decision.table.members[member].seated
                if changed and not seated_at_once:
                    kind, text = _ARRIVALS_AND_DEPARTURES[status]
                    yield kind, member, text
            case events.HostPassed(host) if host and before.host:
                yield "host", host, "is now the host"
            case events.RoundEnded(winners):
                yield from (("result", *line) for line in _result_lines(decision.round, winners))


def _result_lines(round_: Round, winners: list[str]) -> Iterator[tuple[str | None, str]]:
    goal = round_.rules.winning_score
    if round_.mode == "together":
        score = round_.boards[SHARED_BOARD].position.score
        ending = "was won together" if winners else f"ended at {score} of {goal}"
        yield None, f"Round {round_.number} {ending}"
    elif not winners:
        yield None, f"Round {round_.number} ended with no score"
    else:
        for winner in winners:
            yield winner, f"won round {round_.number} with {round_.boards[winner].position.score} of {goal}"


def seq_of(line: Line) -> int:
    """The entry of the log that the line belongs to."""
    return line.id // _LINES_AN_ENTRY
