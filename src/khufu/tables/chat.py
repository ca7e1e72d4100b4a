"""A table's chat: its lines, those that the table writes itself, and the set phrases."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.log import facts
from khufu.tables.model import SHARED_BOARD, Round, Status, Table
from khufu.tables.rules.decision import Decision
from khufu.tables.view_types import LineKind

_LINES_AN_ENTRY = 100

_KIND_OF_STATUS: dict[Status, LineKind] = {
    "seated": "joined",
    "waiting": "joined",
    "watching": "joined",
    "left": "left",
    "removed": "removed",
}
Phrase = Literal["hello", "good_luck", "well_played", "so_close", "thanks", "bye"]
PHRASES: dict[str, Message] = {
    "hello": Message("Hello!"),
    "good_luck": Message("Good luck!"),
    "well_played": Message("Well played!"),
    "so_close": Message("So close!"),
    "thanks": Message("Thanks!"),
    "bye": Message("Bye!"),
}
"""What can be said where there is no free chat. A phrase is stored by its key, and read in any language."""


class Line(NamedTuple):
    """What someone said is `text`, or the `key` of a set phrase.

    The table's own lines are a `key` and `values`. No line holds its member's name, because names can be
    deleted.
    """

    id: int
    at: int
    kind: LineKind
    member: str | None
    text: str = ""
    key: str | None = None
    values: Mapping[str, int] = {}


class Announcement(NamedTuple):
    kind: LineKind
    member: str | None
    key: str
    values: Mapping[str, int] = {}


def lines_of(decision: Decision, announced: Iterable[Announcement]) -> list[Line]:
    first, now, action = decision.table.seq * _LINES_AN_ENTRY, decision.now, decision.command.action
    if isinstance(action, commands.Say):
        return [Line(first, now, "said", decision.command.actor, action.text, action.phrase)]
    return [
        Line(line_id, now, kind, member, "", key, values)
        for line_id, (kind, member, key, values) in enumerate(announced, first)
    ]


def announcements(before: Table, decision: Decision, *, arrivals: bool) -> Iterator[Announcement]:
    for fact in decision.facts:
        match fact:
            case facts.StatusChanged(member, status):
                changed = member not in before.members or before.members[member].status != status
                seated_at_once = status == "waiting" and decision.table.members[member].seated
                if changed and not seated_at_once and (arrivals or status == "left"):
                    yield Announcement(_KIND_OF_STATUS[status], member, status)
            case facts.HostPassed(host) if host and before.host not in (None, host):
                yield Announcement("host", host, "host")
            case facts.RoundEnded(winners):
                for winner, key, values in _results(decision.round, winners):
                    yield Announcement("result", winner, key, {"round": decision.round.number, **values})


def text_of(line: Line, name: Message | str) -> Message | str:
    """A whole sentence, unless it is what someone typed."""
    if line.kind == "said":
        return PHRASES.get(line.key or "", line.text)
    number, score, goal = (line.values.get(each, 0) for each in ("round", "score", "goal"))
    return {
        "seated": Message("{name} sat down", name=name),
        "waiting": Message("{name} gets a seat after this round", name=name),
        "watching": Message("{name} is watching", name=name),
        # Translators: left the table.
        "left": Message("{name} left", name=name),
        "removed": Message("{name} was removed", name=name),
        "host": Message("{name} is now the host", name=name),
        "won": Message(
            "{name} won round {round} with {score} of {goal}", name=name, round=number, score=score, goal=goal
        ),
        "won_together": Message("Round {round} was won together", round=number),
        "ended_together": Message(
            "Round {round} ended at {score} of {goal}", round=number, score=score, goal=goal
        ),
        "no_score": Message("Round {round} ended with no score", round=number),
    }.get(line.key or "", line.text)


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
