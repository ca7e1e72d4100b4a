"""What has happened at a table, as it is stored.

Stored logs must open in every later release. A fact's tag, its fields and their meaning never change:
add a new fact, or a field with a default. Fields hold JSON values only.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from khufu.tables.model import BoardState, Mode, Status

FORMAT = 4

_BY_TAG: dict[str, type["Fact"]] = {}


class Fact:
    tag: ClassVar[str]

    def __init_subclass__(cls, tag: str) -> None:
        cls.tag = tag
        _BY_TAG[tag] = cls


class Entry(NamedTuple):
    """One accepted command: one row of the log."""

    seq: int
    at: int
    actor: str | None
    command_id: str
    facts: tuple[Fact, ...]


def encode(facts: Iterable[Fact]) -> list[dict[str, Any]]:
    return [{"type": fact.tag, **vars(fact)} for fact in facts]


def decode(stored: Iterable[Mapping[str, Any]]) -> tuple[Fact, ...]:
    return tuple(
        _BY_TAG[fields["type"]](**{name: value for name, value in fields.items() if name != "type"})
        for fields in stored
    )


@dataclass(frozen=True)
class Snapshot(Fact, tag="snapshot"):
    """The whole table but for its round. A log can be read from any entry that starts with one."""

    kind: str
    settings: dict[str, Any]
    members: list[dict[str, Any]]
    host: str | None
    locked: bool
    hosts_away: Sequence[str] = ()
    host_key: str | None = None
    chat_off: bool = False


@dataclass(frozen=True)
class RoundDealt(Fact, tag="round_dealt"):
    number: int
    mode: Mode
    rules: dict[str, Any]
    cards: str
    deal_number: int | None
    ranked: bool
    daily: str | None
    starts_at: int
    ends_at: int | None
    players: list[str]


@dataclass(frozen=True)
class DealScheduled(Fact, tag="deal_scheduled"):
    at: int | None


@dataclass(frozen=True)
class RematchAsked(Fact, tag="rematch_asked"):
    member: str


@dataclass(frozen=True)
class Scripted(Fact, tag="scripted"):
    """A member of this round is a recording. The other fields are those of the model's `Script`."""

    member: str
    moves: Sequence[str]
    times: Sequence[int]
    state: BoardState
    ms: int
    rating: Sequence[float]
    assisted: bool = False


@dataclass(frozen=True)
class PlayBegan(Fact, tag="play_began"):
    pass


@dataclass(frozen=True)
class RoundEnded(Fact, tag="round_ended"):
    """Boards still in play have run out of time."""

    winners: list[str]


@dataclass(frozen=True)
class RoundCalledOff(Fact, tag="round_called_off"):
    """An event's round in play counts for nothing, and its number is free again."""


@dataclass(frozen=True)
class StatusChanged(Fact, tag="placed"):
    """A member came, went, took or left a seat, or only changed their name."""

    member: str
    status: Status
    colour: int
    bot: str | None


@dataclass(frozen=True)
class HostPassed(Fact, tag="host_passed"):
    member: str | None
    hosts_away: Sequence[str] = ()


@dataclass(frozen=True)
class Disqualified(Fact, tag="disqualified"):
    """A racer's score no longer counts for a place."""

    member: str


@dataclass(frozen=True)
class Reinstated(Fact, tag="reinstated"):
    """A disqualified racer's score counts again, and a board that was given up is in play again."""

    member: str


@dataclass(frozen=True)
class SettingsChanged(Fact, tag="settings_changed"):
    settings: dict[str, Any]


@dataclass(frozen=True)
class LockChanged(Fact, tag="lock_changed"):
    locked: bool


@dataclass(frozen=True)
class ChatSwitched(Fact, tag="chat_switched"):
    off: bool


@dataclass(frozen=True)
class Renamed(Fact, tag="renamed"):
    """By the host. The name is kept outside the log."""

    member: str


@dataclass(frozen=True)
class Said(Fact, tag="said"):
    """The words are kept outside the log, where they can be deleted."""

    member: str


@dataclass(frozen=True)
class Moved(Fact, tag="moved"):
    """`covered`, here and in `TurnGiven`, is the stored name of the model's `by_stand_in`."""

    member: str
    move: str
    ms: int
    covered: bool = False
    coached: bool = False


@dataclass(frozen=True)
class Undone(Fact, tag="undone"):
    """Takes back a giving up or a Finish, if there was one, and then `moves` moves."""

    member: str
    moves: int
    ms: int


@dataclass(frozen=True)
class Redone(Fact, tag="redone"):
    member: str
    ms: int


@dataclass(frozen=True)
class BoardEnded(Fact, tag="board_ended"):
    member: str
    state: BoardState
    ms: int


@dataclass(frozen=True)
class TurnGiven(Fact, tag="turn_given"):
    member: str
    until: int
    covered: bool


@dataclass(frozen=True)
class Paused(Fact, tag="paused"):
    member: str
    ms: int


@dataclass(frozen=True)
class Helped(Fact, tag="helped"):
    member: str


@dataclass(frozen=True)
class SetAside(Fact, tag="shelved"):
    """A game alone was set aside, or became the current one."""

    set_aside: bool


@dataclass(frozen=True)
class BoardOfRun(Fact, tag="board_of_run"):
    """The round just dealt is a board of a try. This holds all that it takes over from the boards before."""

    terms: dict[str, Any]
    first_deal: int
    earlier: dict[str, int]
    ms: int
    assisted: bool


@dataclass(frozen=True)
class PuzzleSet(Fact, tag="puzzle_set"):
    """The round just dealt is a puzzle, and its `moves` are made. See the model's `PuzzleTerms`."""

    id: str
    moves: Sequence[str]
    right: Sequence[str]


@dataclass(frozen=True)
class RunEnded(Fact, tag="run_ended"):
    """Its player ended a try. One that meets its goal is over without this."""

    member: str
    ms: int


@dataclass(frozen=True)
class SolutionSeen(Fact, tag="solution_seen"):
    """Of the try's level. It counts as help, unless the try is over."""

    member: str
