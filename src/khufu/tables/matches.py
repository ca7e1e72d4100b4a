"""Tables without a host, for Race now and challenges. The server seats their players, and deals."""

from khufu.engine import Message
from khufu.tables import commands, events, rounds, seating
from khufu.tables.decision import Decision
from khufu.tables.model import RECORDING, SEATS, Member
from khufu.tables.refusal import RefusalError

REMATCH_COUNT = 10_000
"""How long the others have to join in, once two have asked."""


def act(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.Join(by_server=True):
            _seat(decision)
        case commands.LineUp():
            _line_up(decision, action)
        # A challenge keeps its seat, since its link must lead back to the one try.
        case commands.Leave() if decision.table.way.rated:
            _forfeit(decision, decision.member.id)
            seating.place(decision, decision.member, "left")
            _time_the_rematch(decision)
        case commands.Rematch():
            _ask_for_rematch(decision)
            _time_the_rematch(decision)
        case commands.StopWaitingFor(away) if decision.table.deals_at is not None:
            _unseat(decision, away | _too_late_for_rematch(decision))
            _time_the_rematch(decision)
        case commands.StopWaitingFor(away):
            # A lost connection is no choice, so the score stands.
            for member in sorted(away.intersection(decision.table.still_racing)):
                decision.end_board(member, "timed_out")
        case _:
            raise RefusalError("not_allowed", Message("That is only for a table with friends."))


def _seat(decision: Decision) -> None:
    table, member = decision.table, decision.command.actor or ""
    if table.has(member):
        return
    if table.round:
        raise RefusalError("stale", Message("That round has started already."))
    if len(table.seated) >= SEATS:
        raise RefusalError("table_full", Message("All eight seats are taken."))
    seating.place(decision, Member(member, "left", colour=0), "seated")
    if table.way.rated and table.deals_at is None:
        # All who gathered had gone when the time came.
        decision.record(events.DealScheduled(decision.now))


def _line_up(decision: Decision, action: commands.LineUp) -> None:
    table = decision.table
    is_agreed = table.round is None or (table.deals_at is not None and table.people <= table.rematch)
    if not is_agreed or (action.round, action.people) != (table.next_round, table.people):
        raise RefusalError("stale", Message("That round has started already."))
    if not action.people:
        return decision.record(events.DealScheduled(None))
    players = [member.id for member in table.seated] + [rival.member for rival in action.rivals]
    rounds.deal(decision, action.deal, players)
    for member, level, script, _ in action.rivals:
        seating.place(
            decision, Member(member, "left", colour=0, bot=RECORDING if script else level), "seated"
        )
        if script:
            decision.record(events.Scripted(member, **script._asdict()))
    return None


def _forfeit(decision: Decision, member: str) -> None:
    """Whoever walks out on a rated race loses it. A board that has ended keeps its place."""
    table = decision.table
    board = table.round and table.round.boards.get(member)
    if board and board.state == "playing":
        decision.record(events.Disqualified(member))
        decision.end_board(member, "gave_up")


def _ask_for_rematch(decision: Decision) -> None:
    table, member = decision.table, decision.member.id
    if decision.round.phase != "ended":
        raise RefusalError("not_over", Message("The round is still under way."))
    if len(table.people) < 2:
        raise RefusalError("no_players", Message("Nobody is left here to play again."))
    if member not in table.rematch:
        decision.record(events.RematchAsked(member))


def _time_the_rematch(decision: Decision) -> None:
    """It takes two. It is dealt at once if all have asked, and otherwise after a count."""
    table = decision.table
    if not table.rematch:
        return
    deals_at = None
    if len(table.people & table.rematch) >= 2:
        latest = decision.now + (0 if table.people <= table.rematch else REMATCH_COUNT)
        deals_at = min(latest, table.deals_at or latest)
    if deals_at != table.deals_at:
        decision.record(events.DealScheduled(deals_at))


def _too_late_for_rematch(decision: Decision) -> frozenset[str]:
    table = decision.table
    is_due = table.rematch and table.deals_at is not None and table.deals_at <= decision.now
    return table.people - table.rematch if is_due else frozenset()


def _unseat(decision: Decision, members: frozenset[str]) -> None:
    """Between rounds, so that nobody loses a race that they never saw."""
    for member in sorted(members & decision.table.people):
        seating.place(decision, decision.table.members[member], "left")
