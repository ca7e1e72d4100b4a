"""Who sits, who watches, and whose turn it is in Together."""

from collections import Counter

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables.log import facts
from khufu.tables.model import SEATS, SHARED_BOARD, Member, Status, Table
from khufu.tables.rules.decision import Decision

TURN_CLOCK = 30_000
AWAY_TURN_CLOCK = 8_000
"""For someone whose last move a bot had to make, so that the others do not wait long every time."""


def check_not_removed(table: Table, member: str | None) -> None:
    if was_removed(table, member):
        raise RefusalError("removed", Message("The host has removed you from this table."))


def seat_before_deal(decision: Decision) -> bool:
    """At a table without a host. False if they had a seat already."""
    table = decision.table
    if decision.newcomer.present:
        return False
    if table.round:
        raise RefusalError("stale", Message("That round has started already."))
    if len(table.seated) >= SEATS:
        raise RefusalError("table_full", Message("All eight seats are taken."))
    set_status(decision, decision.newcomer, "seated")
    return True


def was_removed(table: Table, member: str | None) -> bool:
    return member is not None and member in table.members and table.members[member].status == "removed"


def turn_out(decision: Decision, member_id: str) -> None:
    member = chosen_by_host(decision, member_id)
    if member_id == decision.member.id:
        raise RefusalError("not_allowed", Message("You cannot remove yourself, but you can leave."))
    round_ = decision.table.round
    if round_ and round_.mode == "race" and decision.table.in_play and member_id in round_.players:
        decision.record(facts.Disqualified(member_id))
    set_status(decision, member, "removed")


def seat_those_waiting(decision: Decision) -> None:
    """Fill empty seats with people who wait for one. Between rounds, bots stand up for them."""
    for member in decision.table.waiting:
        seated = decision.table.seated
        bots = [other for other in seated if other.bot]
        if len(seated) < SEATS:
            set_status(decision, member, "seated")
        elif bots and not decision.table.in_play:
            set_status(decision, bots[-1], "left")
            set_status(decision, member, "seated")


def chosen_by_host(decision: Decision, member_id: str) -> Member:
    decision.require_host()
    if not decision.table.has(member_id):
        raise RefusalError("no_such_member", Message("They are not at the table any more."))
    return decision.table.members[member_id]


def set_status(decision: Decision, member: Member, status: Status) -> None:
    """Giving up a seat gives up its board."""
    colour = member.colour
    if not member.present or (status == "seated" and not member.seated):
        others = [other for other in decision.table.members.values() if other.present and other != member]
        seated, worn = {other.colour for other in others if other.seated}, Counter(o.colour for o in others)
        colour = min(range(SEATS), key=lambda choice: (choice in seated, worn[choice]))
    decision.record(facts.StatusChanged(member.id, status, colour, member.bot))
    if member.seated and status != "seated":
        _drop_out_of_round(decision, member.id)
    table = decision.table
    if member.id in table.hosts_away and not table.has(member.id):
        decision.record(
            facts.HostPassed(table.host, [each for each in table.hosts_away if each != member.id])
        )


def _drop_out_of_round(decision: Decision, member: str) -> None:
    round_ = decision.table.round
    if round_ is None or round_.phase == "ended":
        return
    if round_.turn and round_.turn.member == member:
        pass_turn(decision)
    elif (board := round_.boards.get(member)) and board.state == "playing":
        decision.end_board(member, "gave_up")


def give_turn(decision: Decision, member: str, *, by_stand_in: bool = False) -> None:
    steps = decision.round.boards[SHARED_BOARD].steps
    away = next((step.by_stand_in for step in reversed(steps) if step.member == member), False)
    clock = 0 if by_stand_in else AWAY_TURN_CLOCK if away else TURN_CLOCK
    decision.record(facts.TurnGiven(member, decision.now + clock, by_stand_in))


def pass_turn(decision: Decision) -> None:
    """Give the turn to the next player who still has a seat. With none left, the board is given up."""
    round_ = decision.round
    board, players = round_.boards[SHARED_BOARD], round_.players
    if board.state != "playing":
        return
    # Each round opens with the next player.
    first = players.index(round_.turn.member) + 1 if round_.turn else (round_.number - 1) % len(players)
    for player in players[first:] + players[:first]:
        if decision.table.members[player].seated:
            give_turn(decision, player)
            return
    decision.end_board(players[0], "gave_up")
