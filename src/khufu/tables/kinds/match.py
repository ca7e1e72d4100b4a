"""A rated race among strangers, for Race now. The server seats its players, and deals."""

from collections.abc import Iterator, Mapping, Set

from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.kinds.base import TableKind, long_away, not_here
from khufu.tables.log import facts
from khufu.tables.model import Table
from khufu.tables.rules import rounds, seating
from khufu.tables.rules.decision import Decision

REMATCH_COUNT = 10_000
"""How long the others have to join in, once two have asked."""


class Match(TableKind):
    name = "match"
    rated = True

    def act(self, decision: Decision, action: commands.Action) -> None:
        match action:
            case commands.Join(by_server=True):
                if seating.seat_before_deal(decision) and decision.table.deals_at is None:
                    # All who gathered had gone when the time came.
                    decision.record(facts.DealScheduled(decision.now))
            case commands.LineUp():
                rounds.line_up(decision, action, self.countdown)
            case commands.Leave():
                _forfeit(decision, decision.member.id)
                seating.set_status(decision, decision.member, "left")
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
                raise not_here()

    def counts_absences(self, here: set[str]) -> bool:
        return True

    def after_absences(
        self, table: Table, here: Set[str], seconds_away: Mapping[str, float]
    ) -> Iterator[commands.Action]:
        away, awaits_rematch = long_away(seconds_away), table.rematch and table.deals_at is not None
        if away and (awaits_rematch or away.intersection(table.still_racing)):
            yield commands.StopWaitingFor(away)

    def before_deal(self, gone: frozenset[str]) -> commands.Action:
        return commands.StopWaitingFor(gone)


def _forfeit(decision: Decision, member: str) -> None:
    """Whoever walks out on a rated race loses it. A board that has ended keeps its place."""
    table = decision.table
    board = table.round and table.round.boards.get(member)
    if board and board.state == "playing":
        decision.record(facts.Disqualified(member))
        decision.end_board(member, "gave_up")


def _ask_for_rematch(decision: Decision) -> None:
    table, member = decision.table, decision.member.id
    if decision.round.phase != "ended":
        raise RefusalError("not_over", Message("The round is still under way."))
    if len(table.people) < 2:
        raise RefusalError("no_players", Message("Nobody is left here to play again."))
    if member not in table.rematch:
        decision.record(facts.RematchAsked(member))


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
        decision.record(facts.DealScheduled(deals_at))


def _too_late_for_rematch(decision: Decision) -> frozenset[str]:
    table = decision.table
    is_due = table.rematch and table.deals_at is not None and table.deals_at <= decision.now
    return table.people - table.rematch if is_due else frozenset()


def _unseat(decision: Decision, members: frozenset[str]) -> None:
    """Between rounds, so that nobody loses a race that they never saw."""
    for member in sorted(members & decision.table.people):
        seating.set_status(decision, decision.table.members[member], "left")
