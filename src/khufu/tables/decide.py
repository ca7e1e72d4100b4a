"""The one way into a table's rules."""

from khufu.engine import Message
from khufu.tables import commands, crowds, events, matches, playing, rounds, seating, solo
from khufu.tables.commands import Command
from khufu.tables.decision import Decision
from khufu.tables.model import Table
from khufu.tables.refusal import RefusalError
from khufu.tables.snapshots import dump_settings, snapshot_of

ENTRIES_A_ROUND = 10_000
"""Bounds what loading a table replays. Past it, a table takes only what cannot be repeated at will."""
ENTRIES_A_TRY = 30_000
"""The same for all the boards of a try, since a device is sent its whole log."""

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
    _check_length(table, command)
    decision = Decision(table, command, now)
    if isinstance(action, commands.BoardAction):
        playing.act(decision, action)
    elif table.way.alone or isinstance(action, commands.OpenSolo):
        solo.act(decision, action)
    else:
        _act_in_company(decision, action)
    if not decision.table.way.alone:
        rounds.end_if_over(decision)
    return decision if decision.events else None


def _check_length(table: Table, command: Command) -> None:
    round_, action = table.round, command.action
    entries = table.seq - (round_.first_seq if round_ else 0)
    if round_ and not table.way.alone and isinstance(action, commands.Play):
        board = round_.board_of(command.actor or "")
        if board and len(board.steps) >= (most := table.way.moves_a_board):
            reason = Message("A board has at most {most} moves in a round.", most=most)
            raise RefusalError("round_too_long", reason)
        return
    if round_ and table.way.crowd:
        entries -= sum(len(board.steps) for board in round_.boards.values())
    is_full = entries >= ENTRIES_A_ROUND or (table.way.alone and table.seq >= ENTRIES_A_TRY)
    if is_full and not isinstance(action, _ALWAYS_ALLOWED):
        raise RefusalError("round_too_long", Message("This round has gone on too long. Start another."))


def _act_in_company(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.OpenTable(settings, creator, kind, deals_at, host_key):
            hosts_away = (creator,) if creator else ()
            table = Table(kind=kind, settings=settings, hosts_away=hosts_away, host_key=host_key)
            decision.record(snapshot_of(table._replace(chat_off=table.way.crowd)))
            if deals_at is not None:
                decision.record(events.DealScheduled(deals_at))
        case commands.Say(phrase=phrase):
            member = decision.member
            if decision.table.chat_off:
                raise RefusalError("not_allowed", Message("The host has turned chat off."))
            if not (phrase or decision.table.way.free_chat):
                raise RefusalError("not_allowed", Message("Only the set phrases can be sent here."))
            decision.record(events.Said(member.id))
        case commands.Tick():
            rounds.tick(decision)
        case _ if decision.table.way.crowd:
            crowds.act(decision, action)
        case commands.EventAction():
            raise RefusalError("not_allowed", Message("That is only for an event."))
        case _ if decision.table.way.hosted:
            _act_under_a_host(decision, action)
        case _:
            matches.act(decision, action)


def _act_under_a_host(decision: Decision, action: commands.Action) -> None:
    match action:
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
        case commands.Rematch():
            raise RefusalError("not_allowed", Message("Here the host starts each round."))
        case _:
            raise RefusalError("not_allowed", Message("That is only for a game alone."))
