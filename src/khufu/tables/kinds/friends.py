"""A table that friends join by its link, and that its host runs."""

from collections.abc import Iterator, Mapping, Set

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.kinds.base import TableKind, long_away, not_here
from khufu.tables.log import facts
from khufu.tables.log.snapshots import dump_settings
from khufu.tables.model import SEATS, Member, Table
from khufu.tables.rules import rounds, seating
from khufu.tables.rules.decision import Decision

MEMBERS_AT_ONCE = 64
MEMBERS_EVER = 500
HOST_AWAY_SECONDS = 20


class Friends(TableKind):
    name = "friends"
    hosted = free_chat = True

    def act(self, decision: Decision, action: commands.Action) -> None:
        match action:
            case commands.Join(wants_seat=wants_seat):
                self.check_admission(decision.table, decision.command.actor)
                _join(decision, wants_seat)
                _settle(decision)
            case commands.Leave():
                seating.set_status(decision, decision.member, "left")
                _settle(decision)
            case commands.Remove(member):
                seating.turn_out(decision, member)
                _settle(decision)
            case commands.AddBot(member, level):
                _add_bot(decision, member, level)
            case commands.MakeHost(member):
                _make_host(decision, member)
            case commands.PassHost(host, to):
                _pass_host(decision, host, to)
            case commands.Lock(locked):
                decision.require_host()
                decision.record(facts.LockChanged(locked))
            case commands.SetUp(settings):
                decision.require_host()
                decision.record(facts.SettingsChanged(dump_settings(rounds.checked(settings))))
            case commands.Start(number, deal, away):
                rounds.start(decision, number, deal, away, self.countdown)
            case commands.EndRound(number):
                rounds.end_for_host(decision, number)
            case commands.EndRoundForAbsent(number, away):
                if decision.round.number == number and rounds.kept_waiting_by(decision.table, away):
                    rounds.stop_waiting(decision)
            case commands.Rematch():
                raise RefusalError("not_allowed", Message("Here the host starts each round."))
            case _:
                raise not_here()

    def check_admission(self, table: Table, member: str | None) -> None:
        seating.check_not_removed(table, member)
        if self.is_locked_out(table, member):
            raise RefusalError("locked", Message("The host has locked this table."))

    def is_locked_out(self, table: Table, member: str | None) -> bool:
        """The lock never keeps out the table's creator."""
        is_known = table.has(member) or seating.was_removed(table, member) or member in table.hosts_away
        return table.locked and not is_known

    def counts_absences(self, here: set[str]) -> bool:
        """Only while someone is there to be kept waiting."""
        return bool(here)

    def after_absences(
        self, table: Table, here: Set[str], seconds_away: Mapping[str, float]
    ) -> Iterator[commands.Action]:
        if returned := [member for member in table.hosts_away if member in here]:
            yield commands.PassHost(table.host, returned[0])
        elif seconds_away.get(table.host or "", 0) >= HOST_AWAY_SECONDS:
            yield commands.PassHost(table.host, _heir(table, here))
        if table.round and rounds.kept_waiting_by(table, away := long_away(seconds_away)):
            yield commands.EndRoundForAbsent(table.round.number, away)


def _join(decision: Decision, wants_seat: bool) -> None:
    table, member = decision.table, decision.newcomer
    present = sum(each.present for each in table.members.values())
    if not member.present and (present >= MEMBERS_AT_ONCE or len(table.members) >= MEMBERS_EVER):
        raise RefusalError("table_crowded", Message("This table has no room for anyone else, even to watch."))
    if not wants_seat:
        seating.set_status(decision, member, "watching")
    elif member.status in ("seated", "waiting"):
        seating.set_status(decision, member, member.status)
    elif len(table.seated) < SEATS:
        seating.set_status(decision, member, "seated")
    elif sum(bool(other.bot) for other in table.seated) > len(table.waiting):
        seating.set_status(decision, member, "waiting")
    else:
        raise RefusalError("table_full", Message("All eight seats are taken. You can stay and watch."))
    if member.id in table.hosts_away:
        _hand_over(decision, member.id)


def _add_bot(decision: Decision, member_id: str, level: str) -> None:
    decision.require_host()
    if len(decision.table.seated) >= SEATS:
        raise RefusalError("table_full", Message("All eight seats are taken."))
    if len(decision.table.members) >= MEMBERS_EVER:
        raise RefusalError("table_crowded", Message("Too many have come and gone. Start a round first."))
    seating.set_status(decision, Member(member_id, "left", colour=0, bot=level), "seated")


def _make_host(decision: Decision, member_id: str) -> None:
    if seating.chosen_by_host(decision, member_id).bot:
        raise RefusalError("not_allowed", Message("A bot cannot be the host."))
    if member_id != decision.member.id:
        _hand_over(decision, member_id)


def _pass_host(decision: Decision, host: str | None, to: str) -> None:
    if decision.table.host == host != to and to in decision.table.people:
        _hand_over(decision, to, for_now_from=host)


def _hand_over(decision: Decision, to: str | None, for_now_from: str | None = None) -> None:
    """A host who returns ends the claims of all who stood in for them."""
    claims = (*decision.table.hosts_away, *filter(None, [for_now_from]))
    decision.record(facts.HostPassed(to, claims[: claims.index(to)] if to in claims else claims))


def _heir(table: Table, people: Set[str]) -> str:
    """Whoever came first, and if possible someone with a seat."""
    return min((each for each in table.members.values() if each.id in people), key=lambda m: not m.seated).id


def _settle(decision: Decision) -> None:
    seating.seat_those_waiting(decision)
    table = decision.table
    if table.has(table.host):
        return
    _hand_over(decision, _heir(table, table.people) if table.people else None)
    if table.locked and not table.people:
        # Otherwise nobody could ever come in again.
        decision.record(facts.LockChanged(locked=False))
