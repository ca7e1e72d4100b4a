"""The one way into a table's rules."""

from khufu.tables import commands, events, playing, rounds, seating, solo
from khufu.tables.commands import Command, RefusalError
from khufu.tables.decision import Decision
from khufu.tables.model import Table
from khufu.tables.snapshots import dump_settings, snapshot_of

ENTRIES_A_ROUND = 10_000
"""Bounds what loading a table replays. Past it, a table takes only what ends the round or starts the next."""

_ALWAYS_ALLOWED = (commands.GiveUp, commands.Start, commands.Tick, commands.SetAside, commands.PassHost)


def decide(table: Table, command: Command, now: int) -> Decision | None:
    """The decision on a command, None if it would change nothing, or `RefusalError`.

    `decision.entry` is the row to store, and `decision.table` equals `apply(table, decision.entry)`.
    """
    action = command.action
    if isinstance(action, commands.OpenTable | commands.OpenSolo) != (table.seq == 0):
        raise RefusalError("stale", "This table is open already." if table.seq else "There is no such table.")
    first_seq = table.round.first_seq if table.round else 0
    if table.seq - first_seq >= ENTRIES_A_ROUND and not isinstance(action, _ALWAYS_ALLOWED):
        raise RefusalError("round_too_long", "This round has gone on too long. Start another.")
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


def _act_among_friends(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.OpenTable(settings):
            decision.record(snapshot_of(Table(settings=rounds.checked(settings))))
        case commands.Join(wants_seat=wants_seat):
            seating.join(decision, wants_seat)
        case commands.Leave():
            seating.leave(decision)
        case commands.AddBot(member, level):
            seating.add_bot(decision, member, level)
        case commands.Remove(member):
            seating.remove(decision, member)
        case commands.PassHost(away, to):
            seating.pass_host(decision, away, to)
        case commands.Say():
            decision.record(events.Said(decision.member.id))
        case commands.Lock(locked):
            decision.require_host()
            decision.record(events.LockChanged(locked))
        case commands.SetUp(settings):
            decision.require_host()
            decision.record(events.SettingsChanged(dump_settings(rounds.checked(settings))))
        case commands.Start(number, deal):
            rounds.start(decision, number, deal)
        case commands.Tick():
            rounds.tick(decision)
        case _:
            raise RefusalError("not_allowed", "That is only for a game alone.")
