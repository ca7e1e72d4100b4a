"""The chat lines that a command gives rise to."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from khufu.tables import commands, events
from khufu.tables.decision import Decision
from khufu.tables.model import SHARED_BOARD, Round, Status, Table
from khufu.tables.view_types import LineKind

_LINES_AN_ENTRY = 100

_KIND_OF_STATUS: dict[Status, LineKind] = {
    "seated": "joined",
    "waiting": "joined",
    "watching": "joined",
    "left": "left",
    "removed": "removed",
}


class Line(NamedTuple):
    """What someone said is `text`, or the `key` of a set phrase.

    The table's own lines are a `key` and `values`, or `text` if they are old. No line holds its member's
    name, because names can be deleted.
    """

    id: int
    at: int
    kind: LineKind
    member: str | None
    text: str = ""
    key: str | None = None
    values: Mapping[str, int] = {}


def lines_of(before: Table, decision: Decision) -> list[Line]:
    lines: list[Line] = []

    def add(kind: LineKind, member: str | None, key: str | None, text: str = "", **values: int) -> None:
        line_id = decision.table.seq * _LINES_AN_ENTRY + len(lines)
        lines.append(Line(line_id, decision.now, kind, member, text, key, values))

    if isinstance(action := decision.command.action, commands.Say):
        add("said", decision.command.actor, action.phrase, action.text)
    if before.way.crowd:
        return lines
    for event in decision.events:
        match event:
            case events.Placed(member, status):
                changed = member not in before.members or before.members[member].status != status
                seated_at_once = status == "waiting" and decision.table.members[member].seated
                if changed and not seated_at_once and (before.way.hosted or status == "left"):
                    add(_KIND_OF_STATUS[status], member, status)
            case events.HostPassed(host) if host and before.host not in (None, host):
                add("host", host, "host")
            case events.RoundEnded(winners):
                for winner, key, values in _results(decision.round, winners):
                    add("result", winner, key, "", round=decision.round.number, **values)
    return lines


def _results(round_: Round, winners: list[str]) -> Iterator[tuple[str | None, str, dict[str, int]]]:
    def score_of(board: str) -> dict[str, int]:
        return {"score": round_.boards[board].position.score, "goal": round_.rules.winning_score}

    if round_.mode == "together":
        yield (None, "won_together", {}) if winners else (None, "ended_together", score_of(SHARED_BOARD))
    elif not winners:
        yield None, "no_score", {}
    else:
        yield from ((winner, "won", score_of(winner)) for winner in winners)


def seq_of(line: Line) -> int:
    """The entry of the log that the line belongs to."""
    return line.id // _LINES_AN_ENTRY
