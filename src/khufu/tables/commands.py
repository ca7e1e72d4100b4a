"""What can be asked of a table."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from khufu.engine import Deal, Move, Rules
from khufu.tables.model import PuzzleTerms, Script, Settings, Terms


class Action:
    """The content of a command."""


class Command(NamedTuple):
    """`actor` is the member who asks, or None for the server itself."""

    id: str
    actor: str | None
    action: Action


@dataclass(frozen=True)
class OpenTable(Action):
    """`creator` is the id that its creator will have as a member."""

    settings: Settings
    creator: str | None = None
    kind: str = "friends"
    deals_at: int | None = None
    host_key: str | None = None
    chat_off: bool = False


@dataclass(frozen=True)
class OpenSolo(Action):
    kind: ClassVar = "solo"
    rules: Rules
    deal: Deal
    daily: str | None = None
    ranked: bool = False
    terms: Terms | None = None
    midnight: int | None = None
    """When a daily deal's day ends for its player, unless that is at midnight UTC."""
    puzzle: PuzzleTerms | None = None


@dataclass(frozen=True)
class Join(Action):
    """Where there is no host, only the server brings people in. A `host_key` makes an event's host."""

    name: str
    wants_seat: bool
    by_server: bool = False
    host_key: str | None = None


@dataclass(frozen=True)
class Leave(Action):
    pass


@dataclass(frozen=True)
class Say(Action):
    """Either `text`, or the key of a set `phrase`."""

    text: str = ""
    phrase: str | None = None


@dataclass(frozen=True)
class SetUp(Action):
    settings: Settings


@dataclass(frozen=True)
class Start(Action):
    """Those who are `away` keep their seats, and are not dealt in."""

    round: int
    deal: Deal
    away: frozenset[str] = frozenset()


class Source(NamedTuple):
    """Which recording a rival is, and whose. This is kept outside the log."""

    code: str
    maker_id: str | None
    name: str


class Rival(NamedTuple):
    """A bot of a `level`, or a recording's `script`."""

    member: str
    level: str | None = None
    script: Script | None = None
    source: Source | None = None


@dataclass(frozen=True)
class LineUp(Action):
    """The server's own Start. The deal and the rivals were chosen for these `people`.

    `daily` is the day of a daily deal, whose cards the round then keeps secret.
    """

    round: int
    deal: Deal
    people: frozenset[str]
    rivals: tuple[Rival, ...] = ()
    daily: str | None = None


@dataclass(frozen=True)
class Rematch(Action):
    pass


@dataclass(frozen=True)
class StopWaitingFor(Action):
    """From the server, at a table without a host: these have gone."""

    away: frozenset[str]


@dataclass(frozen=True)
class EndRound(Action):
    """Stops waiting for the people who are still racing. Bots play their boards out."""

    round: int


@dataclass(frozen=True)
class EndRoundForAbsent(Action):
    """The same from the server, provided that all of those people are `away`."""

    round: int
    away: frozenset[str]


@dataclass(frozen=True)
class AddBot(Action):
    member: str
    level: str


@dataclass(frozen=True)
class Remove(Action):
    member: str


@dataclass(frozen=True)
class MakeHost(Action):
    member: str


@dataclass(frozen=True)
class Lock(Action):
    locked: bool


@dataclass(frozen=True)
class Rename(Action):
    member: str
    name: str


@dataclass(frozen=True, kw_only=True)
class BoardAction(Action):
    """`after` is the id of the board's last command, and `ms` the clock of a player alone."""

    round: int
    after: str | None
    ms: int | None = None
    by_bot: bool = False


@dataclass(frozen=True)
class Play(BoardAction):
    move: Move
    coached: bool = False
    """The coach was showing this move."""


@dataclass(frozen=True)
class GiveUp(BoardAction):
    pass


@dataclass(frozen=True)
class Undo(BoardAction):
    steps: int = 1


@dataclass(frozen=True)
class Redo(BoardAction):
    pass


@dataclass(frozen=True)
class Restart(BoardAction):
    pass


@dataclass(frozen=True)
class NextBoard(BoardAction):
    deal: Deal


@dataclass(frozen=True)
class EndRun(BoardAction):
    pass


@dataclass(frozen=True)
class Pause(Action):
    ms: int


@dataclass(frozen=True)
class Resume(Action):
    pass


@dataclass(frozen=True)
class SetAside(Action):
    """Another game has become the current one instead."""


@dataclass(frozen=True)
class TakeHelp(Action):
    """The player is about to be shown a hint or a verdict."""


@dataclass(frozen=True)
class SeeSolution(Action):
    """The player is shown a solution of the level that this is a try at."""


@dataclass(frozen=True)
class PassHost(Action):
    """From the host, who gets the role back on returning unless `to` has the better claim."""

    host: str | None
    to: str


@dataclass(frozen=True)
class Tick(Action):
    """Lets any clock that has run out take effect."""
