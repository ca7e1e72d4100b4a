"""The one way into a table's rules."""

from khufu.common.limits import ENTRIES_A_ROUND
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.commands import Command
from khufu.tables.kinds import KINDS, TableKind
from khufu.tables.model import Table
from khufu.tables.rules import playing, rounds
from khufu.tables.rules.decision import Decision

_OPENINGS = (commands.OpenTable, commands.OpenSolo)
_ALWAYS_ALLOWED = (
    commands.GiveUp,
    commands.NextBoard,
    commands.EndRun,
    commands.Start,
    commands.LineUp,
    commands.StopWaitingFor,
    commands.EndRound,
    commands.EndRoundForAbsent,
    commands.Tick,
    commands.SetAside,
    commands.PassHost,
    commands.Remove,
    commands.Leave,
)


def decide(table: Table, command: Command, now: int) -> Decision | None:
    """The decision on a command, None if it would change nothing, or `RefusalError`.

    `decision.entry` is the row to store, and `decision.table` equals `apply(table, decision.entry)`.
    """
    action = command.action
    if isinstance(action, _OPENINGS) != (table.seq == 0):
        why = Message("This table is open already.") if table.seq else Message("There is no such table.")
        raise RefusalError("stale", why)
    kind = KINDS[action.kind if isinstance(action, _OPENINGS) else table.kind]
    _check_length(kind, table, command)
    decision = Decision(table, command, now)
    if isinstance(action, commands.BoardAction):
        playing.act(decision, action)
    else:
        kind.decide(decision, action)
    rounds.end_if_over(decision)
    return decision if decision.facts else None


def _check_length(kind: TableKind, table: Table, command: Command) -> None:
    action = command.action
    if table.round and (most := kind.moves_a_board) and isinstance(action, commands.Play):
        board = table.round.board_of(command.actor or "")
        if board and len(board.steps) >= most:
            reason = Message("A board has at most {most} moves in a round.", most=most)
            raise RefusalError("round_too_long", reason)
    elif kind.entries_used(table) >= ENTRIES_A_ROUND and not isinstance(action, _ALWAYS_ALLOWED):
        raise RefusalError("round_too_long", Message("This round has gone on too long. Start another."))
