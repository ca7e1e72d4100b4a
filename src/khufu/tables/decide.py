"""The one way into a table's rules."""

from khufu.engine import Message
from khufu.tables import commands, events, playing, rounds, seating, solo
from khufu.tables.commands import Command
from khufu.tables.decision import Decision
from khufu.tables.model import Table
from khufu.tables.refusal import RefusalError
from khufu.tables.snapshots import dump_settings, snapshot_of

ENTRIES_A_ROUND = 10_000
"""Bounds what loading a table replays. Past it, a table takes only what cannot be repeated at will."""
MOVES_A_BOARD = 2_000
"""Among friends each board has a limit of its own instead, so that nobody can use up another's moves."""

_OPENINGS = (commands.OpenTable, commands.OpenSolo)
_ALWAYS_ALLOWED = (
    commands.GiveUp,
    commands.Start,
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
    _check_length(table, command)
    decision = Decision(table, command, now)
    if isinstance(action, commands.BoardAction):
        playing.act(decision, action)
    elif table.kind == "solo" or isinstance(action, commands.OpenSolo):
        solo.act(decision, action)
    else:
        _act_among_friends(decision, action)
    if decision.table.kind == "friends":
        rounds.end_if_over(decision)
    return decision if decision.events else None


def _check_length(table: Table, command: Command) -> None:
    round_, action = table.round, command.action
    entries = table.seq - (round_.first_seq if round_ else 0)
    if round_ and table.kind == "friends" and isinstance(action, commands.Play):
        board = round_.board_of(command.actor or "")
        if board and len(board.steps) >= MOVES_A_BOARD:
            raise RefusalError(
                "round_too_long", Message("A board has at most {most} moves in a round.", most=MOVES_A_BOARD)
            )
    elif entries >= ENTRIES_A_ROUND and not isinstance(action, _ALWAYS_ALLOWED):
        raise RefusalError("round_too_long", Message("This round has gone on too long. Start another."))


def _act_among_friends(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.OpenTable(settings, creator):
            table = Table(settings=rounds.checked(settings), hosts_away=(creator,) if creator else ())
            decision.record(snapshot_of(table))
        case commands.Join(wants_seat=wants_seat):
            seating.join(decision, wants_seat)
        case commands.Leave():
            seating.leave(decision)
        case commands.AddBot(member, level):
            seating.add_bot(decision, member, level)
        case commands.Remove(member):
            seating.remove(decision, member)
        case commands.MakeHost(member):
            seating.make_host(decision, member)
        case commands.PassHost(host, to):
            seating.pass_host(decision, host, to)
        case commands.Say():
            decision.record(events.Said(decision.member.id))
        case commands.Lock(locked):
            decision.require_host()
            decision.record(events.LockChanged(locked))
        case commands.SetUp(settings):
            decision.require_host()
            decision.record(events.SettingsChanged(dump_settings(rounds.checked(settings))))
        case commands.Start(number, deal, away):
            rounds.start(decision, number, deal, away)
        case commands.EndRound(number):
            rounds.end_for_host(decision, number)
        case commands.EndRoundForAbsent(number, away):
            rounds.end_for_absent(decision, number, away)
        case commands.Tick():
            rounds.tick(decision)
        case _:
            raise RefusalError("not_allowed", Message("That is only for a game alone."))
