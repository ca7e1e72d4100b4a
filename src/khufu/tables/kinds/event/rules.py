"""The rules of an event: who joins, what its host can do, and how its rounds follow each other."""

from dataclasses import dataclass

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.kinds.base import not_here
from khufu.tables.log import facts
from khufu.tables.log.snapshots import dump_settings
from khufu.tables.model import Member, Settings, Table
from khufu.tables.rules import rounds, seating
from khufu.tables.rules.decision import Decision

PLAYERS = 500
MEMBERS_EVER = 2_000
MOST_ROUNDS = 20
COUNTDOWN = 5_000


@dataclass(frozen=True)
class Plan(commands.Action):
    settings: Settings


@dataclass(frozen=True)
class Hold(commands.Action):
    """The next round waits for the host's Start."""


@dataclass(frozen=True)
class LetBack(commands.Action):
    """Undoes a `Remove`."""

    member: str


@dataclass(frozen=True)
class SwitchChat(commands.Action):
    off: bool


def act(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.Join(host_key=str(key)):
            _take_over(decision, key)
        case commands.Join(wants_seat=True):
            _join(decision)
        case commands.Leave():
            seating.set_status(decision, decision.member, "left")
            if decision.command.actor == decision.table.host:
                decision.record(facts.HostPassed(None))
        case commands.LineUp():
            _line_up(decision, action)
        case commands.PassHost(host, to):
            # Only when the host turns out to be a player too, on signing in.
            if host == decision.table.host and decision.table.has(to):
                _make_host(decision, decision.table.members[to])
        case commands.EndRoundForAbsent(number, away):
            if decision.round.number == number and waits_only_for(decision.table, away):
                rounds.stop_waiting(decision)
        case _:
            decision.require_host()
            _act_as_host(decision, action)


def _act_as_host(decision: Decision, action: commands.Action) -> None:
    match action:
        case Plan(settings):
            _plan(decision, settings)
        case commands.Start(number, deal):
            # Nobody counts as away, so that a dropped phone comes back to a board.
            rounds.start(decision, number, deal, frozenset(), COUNTDOWN)
            if number > decision.table.settings.rounds:
                _plan(decision, decision.table.settings._replace(rounds=number))
        case Hold():
            if decision.table.deals_at is not None:
                decision.record(facts.DealScheduled(None))
        case commands.EndRound(number):
            rounds.end_for_host(decision, number)
        case commands.Rename(member):
            decision.record(facts.Renamed(seating.chosen_by_host(decision, member).id))
        case commands.Remove(member):
            seating.turn_out(decision, member)
        case LetBack(member):
            _let_back(decision, member)
        case commands.Lock(locked):
            decision.record(facts.LockChanged(locked))
        case SwitchChat(off):
            decision.record(facts.ChatSwitched(off))
        case _:
            raise not_here()


def is_over(table: Table) -> bool:
    return table.finalists is not None


def rounds_ended(table: Table) -> int:
    return table.next_round - 1 - table.in_play


def waits_only_for(table: Table, away: frozenset[str]) -> bool:
    """When a whole school loses its Wi-Fi, nobody is kept waiting, and the boards must stay."""
    return bool(rounds.kept_waiting_by(table, away) & (table.people - away))


def _join(decision: Decision) -> None:
    """Joining again changes nothing, or it would undo the host's renaming."""
    table, member = decision.table, decision.newcomer
    seating.check_not_removed(table, member.id)
    if member.seated:
        return
    if member.id == table.host:
        raise RefusalError("not_allowed", Message("The host does not play. Join on another device."))
    if is_over(table):
        raise RefusalError("locked", Message("This event is over."))
    if table.locked:
        raise RefusalError("locked", Message("The host has locked the door."))
    if len(table.seated) >= PLAYERS or len(table.members) >= MEMBERS_EVER:
        raise RefusalError("table_full", Message("This event is full."))
    seating.set_status(decision, member, "seated")


def _let_back(decision: Decision, member_id: str) -> None:
    """With their score, and with their board if its round is still on. The lock is no bar."""
    table = decision.table
    if member_id not in table.members or table.members[member_id].status != "removed":
        return
    if len(table.seated) >= PLAYERS:
        raise RefusalError("table_full", Message("This event is full."))
    seating.set_status(decision, table.members[member_id], "seated")
    if table.in_play and member_id in decision.round.disqualified:
        decision.record(facts.Reinstated(member_id))


def _take_over(decision: Decision, key: str) -> None:
    if not decision.table.has_host_key(key):
        raise RefusalError("forbidden", Message("That link does not work"))
    _make_host(decision, decision.newcomer)


def _make_host(decision: Decision, member: Member) -> None:
    if member.id != decision.table.host:
        seating.set_status(decision, member, "watching")
        decision.record(facts.HostPassed(member.id))


def _plan(decision: Decision, settings: Settings) -> None:
    """No more rounds than have ended makes the scores so far final.

    The break may have run out while the host was deciding that, so a round dealt since is called off.
    """
    ended = rounds_ended(decision.table)
    if not (least := max(1, ended)) <= settings.rounds <= MOST_ROUNDS:
        reason = Message("Choose between {least} and {most} rounds.", least=least, most=MOST_ROUNDS)
        raise RefusalError("bad_settings", reason)
    if settings.rounds == ended and decision.table.in_play:
        decision.record(facts.RoundCalledOff())
    decision.record(facts.SettingsChanged(dump_settings(rounds.checked(settings))))
    if settings.rounds == ended and decision.table.deals_at is not None:
        decision.record(facts.DealScheduled(None))


def _line_up(decision: Decision, action: commands.LineUp) -> None:
    table = decision.table
    if table.deals_at is None or action.round != table.next_round:
        raise RefusalError("stale", Message("That round has started already."))
    if table.seated and action.people:
        rounds.deal(decision, action.deal, [member.id for member in table.seated], COUNTDOWN)
    else:
        decision.record(facts.DealScheduled(None))
