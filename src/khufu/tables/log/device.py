"""Between a device's log of actions and a solo table's entries. An action is one entry, under the same id."""

from collections.abc import Iterable, Iterator, Sequence

from khufu.common.refusals import RefusalError
from khufu.engine import Deal, MalformedMoveError, Move, message_of
from khufu.tables import commands
from khufu.tables.commands import Command
from khufu.tables.log import facts
from khufu.tables.log.device_types import LogAction
from khufu.tables.log.facts import Entry
from khufu.tables.model import SOLO_MEMBER, Table

ON_THE_BOARD = ("move", "undo", "redo", "restart", "give_up", "next_board", "end_run")
"""These form a chain, each after the last. Two logs whose chains differ have gone different ways."""
_HELP = ("help", "solution")


class BehindError(Exception):
    """The stored log lacks the action that others follow on from."""


class DivergedError(Exception):
    """At the action with this id, the stored log has another."""


def actions_of(entries: Sequence[Entry]) -> Iterator[LogAction]:
    """Of a whole table. Its opening is a `resume`, and a restart an `undo` of every move."""
    ms, gave_up = 0, False
    for entry in entries:
        fact = entry.facts[-1]
        ms = getattr(fact, "ms", ms)
        action: LogAction = {"id": entry.command_id, "type": "pause", "ms": ms, "at": entry.at}
        match fact:
            case facts.Moved(move=move, coached=coached):
                action["type"], action["move"] = "move", move
                if coached:
                    action["coached"] = True
            case facts.Undone(moves=moves):
                action["type"], action["steps"], gave_up = "undo", moves + gave_up, False
            case facts.Redone():
                action["type"] = "redo"
            case facts.BoardEnded():
                action["type"], gave_up = "give_up", True
            case facts.Helped():
                action["type"] = "help"
            case facts.BoardOfRun():
                dealt = next(each for each in entry.facts if isinstance(each, facts.RoundDealt))
                action["type"], action["deal"] = "next_board", dealt.deal_number or 0
            case facts.RunEnded():
                action["type"] = "end_run"
            case facts.SolutionSeen():
                action["type"] = "solution"
            case facts.SetAside(set_aside):
                action["type"] = "set_aside" if set_aside else "resume"
        yield action


def boards_in(happened: Iterable[facts.Fact], member: str | None = None) -> list[tuple[int | str, list[str]]]:
    """Each round's deal and the moves that stand in it, without playing any. `member` picks out a racer's."""
    boards: list[tuple[int | str, list[str]]] = []
    moves: list[str] = []
    undone: list[str] = []
    for fact in happened:
        match fact:
            case facts.RoundDealt():
                moves = []
                boards.append((fact.deal_number or fact.cards, moves))
            case facts.Moved() if member in (None, fact.member):
                moves.append(fact.move)
            case facts.Undone():
                undone += [moves.pop() for _ in range(fact.moves)]
            case facts.Redone():
                moves.append(undone.pop())
    return boards


class StoredActions:
    """The ids in a stored log, kept so that a question costs no more for a long one."""

    def __init__(self) -> None:
        self._known: set[str] = set()
        self._chain: list[str] = []
        self._next_after: dict[str | None, int] = {None: 0}

    def add(self, entries: Sequence[Entry]) -> None:
        for action in actions_of(entries):
            self._known.add(action["id"])
            if action["type"] in ON_THE_BOARD:
                self._chain.append(action["id"])
                self._next_after.setdefault(action["id"], len(self._chain))

    def lacking(self, after: str | None, sent: Sequence[LogAction]) -> list[LogAction]:
        """Those of the actions sent that are still to be stored. `after` is the board's last before them."""
        if after not in self._next_after:
            raise BehindError
        next_, lacked = self._next_after[after], dict[str, LogAction]()
        for action in sent:
            if next_ < len(self._chain) and action["type"] in ON_THE_BOARD:
                if action["id"] != self._chain[next_]:
                    raise DivergedError(action["id"])
                next_ += 1
            # Where play has gone on since, a pause or a setting aside is out of date. Help was had anyway.
            if action["id"] not in self._known and (next_ == len(self._chain) or action["type"] in _HELP):
                lacked.setdefault(action["id"], action)
        return list(lacked.values())


def command_for(table: Table, action: LogAction) -> Command:
    assert table.round
    number, after, ms = table.round.number, table.round.boards[SOLO_MEMBER].last_command, action["ms"]
    asked: commands.Action
    match action["type"]:
        case "move":
            asked = commands.Play(
                _move_in(action), action.get("coached", False), round=number, after=after, ms=ms
            )
        case "undo":
            asked = commands.Undo(action.get("steps", 1), round=number, after=after, ms=ms)
        case "redo":
            asked = commands.Redo(round=number, after=after, ms=ms)
        case "restart":
            asked = commands.Restart(round=number, after=after, ms=ms)
        case "give_up":
            asked = commands.GiveUp(round=number, after=after, ms=ms)
        case "next_board":
            asked = commands.NextBoard(Deal.numbered(action.get("deal", 0)), round=number, after=after, ms=ms)
        case "end_run":
            asked = commands.EndRun(round=number, after=after, ms=ms)
        case "solution":
            asked = commands.SeeSolution()
        case "help":
            asked = commands.TakeHelp()
        case "pause":
            asked = commands.Pause(ms)
        case "resume":
            asked = commands.Resume()
        case "set_aside":
            asked = commands.SetAside()
    return Command(action["id"], SOLO_MEMBER, asked)


def _move_in(action: LogAction) -> Move:
    try:
        return Move.parse(action.get("move", ""))
    except MalformedMoveError as error:
        raise RefusalError("malformed", message_of(error)) from None
