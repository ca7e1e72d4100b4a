"""Who sits, who watches, and who is the host."""

from collections import Counter

from khufu.engine import Message
from khufu.tables import events, turns
from khufu.tables.decision import Decision
from khufu.tables.model import SEATS, Member, Status, Table
from khufu.tables.refusal import RefusalError

MEMBERS_AT_ONCE = 64
MEMBERS_EVER = 500


def check_admission(table: Table, member: str | None) -> None:
    """Refuse someone who may neither see nor join the table."""
    if table.has(member):
        return
    if not table.way.hosted:
        raise RefusalError("not_found", Message("There is no table at this link."))
    if _was_removed(table, member):
        raise RefusalError("removed", Message("The host has removed you from this table."))
    if is_locked_out(table, member):
        raise RefusalError("locked", Message("The host has locked this table."))


def is_locked_out(table: Table, member: str | None) -> bool:
    """Whether only the lock keeps someone out. It never keeps out the table's creator.

    An event's lock only stops joining, so that it never blanks the projector.
    """
    if not table.way.hosted or table.way.crowd or table.has(member) or _was_removed(table, member):
        return False
    return table.locked and member not in table.hosts_away


def _was_removed(table: Table, member: str | None) -> bool:
    return member is not None and member in table.members and table.members[member].status == "removed"


def join(decision: Decision, wants_seat: bool) -> None:
    table, member_id = decision.table, decision.command.actor or ""
    check_admission(table, member_id)
    present = sum(member.present for member in table.members.values())
    if not table.has(member_id) and (present >= MEMBERS_AT_ONCE or len(table.members) >= MEMBERS_EVER):
        raise RefusalError("table_crowded", Message("This table has no room for anyone else, even to watch."))
    member = table.members.get(member_id) or Member(member_id, "left", colour=0)
    if not wants_seat:
        place(decision, member, "watching")
    elif member.status in ("seated", "waiting"):
        place(decision, member, member.status)
    elif len(table.seated) < SEATS:
        place(decision, member, "seated")
    elif sum(bool(other.bot) for other in table.seated) > len(_waiting(table)):
        place(decision, member, "waiting")
    else:
        raise RefusalError("table_full", Message("All eight seats are taken. You can stay and watch."))
    if member_id in table.hosts_away:
        _hand_over(decision, member_id)
    _settle(decision)


def leave(decision: Decision) -> None:
    place(decision, decision.member, "left")
    _settle(decision)


def remove(decision: Decision, member_id: str) -> None:
    turn_out(decision, member_id)
    _settle(decision)


def turn_out(decision: Decision, member_id: str) -> None:
    member = chosen_by_host(decision, member_id)
    if member_id == decision.member.id:
        raise RefusalError("not_allowed", Message("You cannot remove yourself, but you can leave."))
    round_ = decision.table.round
    if round_ and round_.mode == "race" and decision.table.in_play and member_id in round_.players:
        decision.record(events.Disqualified(member_id))
    place(decision, member, "removed")


def make_host(decision: Decision, member_id: str) -> None:
    if chosen_by_host(decision, member_id).bot:
        raise RefusalError("not_allowed", Message("A bot cannot be the host."))
    if member_id != decision.member.id:
        _hand_over(decision, member_id)


def add_bot(decision: Decision, member_id: str, level: str) -> None:
    decision.require_host()
    if len(decision.table.seated) >= SEATS:
        raise RefusalError("table_full", Message("All eight seats are taken."))
    if len(decision.table.members) >= MEMBERS_EVER:
        raise RefusalError("table_crowded", Message("Too many have come and gone. Start a round first."))
    place(decision, Member(member_id, "left", colour=0, bot=level), "seated")


def pass_host(decision: Decision, host: str | None, to: str) -> None:
    table = decision.table
    if table.host == host != to and table.has(to) and not table.members[to].bot:
        _hand_over(decision, to, for_now_from=host)


def _hand_over(decision: Decision, to: str | None, for_now_from: str | None = None) -> None:
    """A host who returns ends the claims of all who stood in for them."""
    claims = (*decision.table.hosts_away, *filter(None, [for_now_from]))
    decision.record(events.HostPassed(to, claims[: claims.index(to)] if to in claims else claims))


def seat_those_waiting(decision: Decision) -> None:
    """Fill empty seats with people who wait for one. Between rounds, bots stand up for them."""
    for member in _waiting(decision.table):
        seated = decision.table.seated
        bots = [other for other in seated if other.bot]
        if len(seated) < SEATS:
            place(decision, member, "seated")
        elif bots and not decision.table.in_play:
            place(decision, bots[-1], "left")
            place(decision, member, "seated")


def chosen_by_host(decision: Decision, member_id: str) -> Member:
    decision.require_host()
    if not decision.table.has(member_id):
        raise RefusalError("no_such_member", Message("They are not at the table any more."))
    return decision.table.members[member_id]


def _waiting(table: Table) -> list[Member]:
    return [member for member in table.members.values() if member.status == "waiting"]


def place(decision: Decision, member: Member, status: Status) -> None:
    """Giving up a seat gives up its board."""
    colour = member.colour
    if not member.present or (status == "seated" and not member.seated):
        others = [other for other in decision.table.members.values() if other.present and other != member]
        seated, worn = {other.colour for other in others if other.seated}, Counter(o.colour for o in others)
        colour = min(range(SEATS), key=lambda choice: (choice in seated, worn[choice]))
    decision.record(events.Placed(member.id, status, colour, member.bot))
    if member.seated and status != "seated":
        _drop_out_of_round(decision, member.id)
    table = decision.table
    if member.id in table.hosts_away and not table.has(member.id):
        decision.record(
            events.HostPassed(table.host, [each for each in table.hosts_away if each != member.id])
        )


def _drop_out_of_round(decision: Decision, member: str) -> None:
    round_ = decision.table.round
    if round_ is None or round_.phase == "ended":
        return
    if round_.turn and round_.turn.member == member:
        turns.pass_on(decision)
    elif (board := round_.boards.get(member)) and board.state == "playing":
        decision.end_board(member, "gave_up")


def _settle(decision: Decision) -> None:
    seat_those_waiting(decision)
    table = decision.table
    if table.has(table.host):
        return
    people = [member for member in table.members.values() if member.present and not member.bot]
    heir = min(people, key=lambda member: not member.seated).id if people else None
    _hand_over(decision, heir)
    if heir is None and table.locked:
        # Otherwise nobody could ever come in again.
        decision.record(events.LockChanged(locked=False))
