"""How a round with more than one seat starts and ends."""

from collections.abc import Sequence

from khufu.common.refusals import RefusalError
from khufu.engine import Deal, Message
from khufu.tables import commands
from khufu.tables.clocks import tick_due_at
from khufu.tables.log import facts
from khufu.tables.log.snapshots import dump_rules, snapshot_of
from khufu.tables.model import RECORDING, Member, Settings, Table
from khufu.tables.rules import seating
from khufu.tables.rules.decision import Decision
from khufu.tables.standings import winners

TIME_LIMITS = range(30, 3_601)
BREAK = 20_000
"""Between rounds, at a table that has a planned number of them."""


def checked(settings: Settings) -> Settings:
    if settings.time_limit is None:
        if settings.mode == "race":
            raise RefusalError("bad_settings", Message("A race needs a time limit."))
    elif settings.time_limit not in TIME_LIMITS:
        raise RefusalError("bad_settings", Message("A time limit is between 30 seconds and an hour."))
    return settings


def start(decision: Decision, number: int, cards: Deal, away: frozenset[str], countdown: int) -> None:
    decision.require_host()
    table = decision.table
    if table.in_play or number != table.next_round:
        raise RefusalError("stale", Message("That round has started already."))
    if not table.seated:
        raise RefusalError("no_players", Message("Nobody has a seat yet."))
    players = [member.id for member in table.seated if member.id not in away]
    if not players:
        raise RefusalError("no_players", Message("Everyone who has a seat is away."))
    deal(decision, cards, players, countdown)


def deal(
    decision: Decision, cards: Deal, players: Sequence[str], countdown: int, daily: str | None = None
) -> None:
    table = decision.table
    number, (rules, mode, time_limit, *_) = table.next_round, table.settings
    starts_at = decision.now + countdown
    decision.record(snapshot_of(table))
    decision.record(
        facts.RoundDealt(
            number=number,
            mode=mode,
            rules=dump_rules(rules),
            cards=str(cards),
            deal_number=None,
            ranked=True,
            daily=daily,
            starts_at=starts_at,
            ends_at=None if time_limit is None else starts_at + 1000 * time_limit,
            players=list(players),
        )
    )


def line_up(decision: Decision, action: commands.LineUp, countdown: int) -> None:
    """At a table without a host."""
    table = decision.table
    is_agreed = table.round is None or (table.deals_at is not None and table.people <= table.rematch)
    if not is_agreed or (action.round, action.people) != (table.next_round, table.people):
        raise RefusalError("stale", Message("That round has started already."))
    if not action.people:
        return decision.record(facts.DealScheduled(None))
    players = [member.id for member in table.seated] + [rival.member for rival in action.rivals]
    deal(decision, action.deal, players, countdown, action.daily)
    for member, level, script, _ in action.rivals:
        seating.set_status(
            decision, Member(member, "left", colour=0, bot=RECORDING if script else level), "seated"
        )
        if script:
            decision.record(facts.Scripted(member, **script._asdict()))
    return None


def end_for_host(decision: Decision, number: int) -> None:
    decision.require_host()
    round_ = decision.round
    if (round_.number, round_.mode, round_.phase) != (number, "race", "playing"):
        raise RefusalError("stale", Message("That race is not under way."))
    if decision.member.id in decision.table.still_racing:
        raise RefusalError("not_allowed", Message("Finish your own board first."))
    stop_waiting(decision)


def kept_waiting_by(table: Table, away: frozenset[str]) -> set[str]:
    """The people who have finished their race, provided that every person who has not is away."""
    racing = set(table.still_racing)
    if not (table.round and racing and away.issuperset(racing)):
        return set()
    return {player for player in table.round.players if not table.members[player].bot} - racing


def stop_waiting(decision: Decision) -> None:
    for racer in decision.table.still_racing:
        decision.end_board(racer, "timed_out")


def tick(decision: Decision) -> None:
    due_at = tick_due_at(decision.table)
    if due_at is None or decision.now < due_at:
        return
    round_ = decision.round
    if round_.phase == "countdown":
        decision.record(facts.PlayBegan())
        if round_.mode == "together":
            seating.pass_turn(decision)
    elif round_.turn and (round_.ends_at is None or decision.now < round_.ends_at):
        seating.give_turn(decision, round_.turn.member, by_stand_in=True)
    else:
        _end(decision)


def end_if_over(decision: Decision) -> None:
    """A round alone follows its board by itself."""
    round_ = decision.table.round
    is_on = round_ and round_.mode != "solo" and round_.phase == "playing"
    if is_on and all(board.state != "playing" for board in decision.round.boards.values()):
        _end(decision)


def _end(decision: Decision) -> None:
    decision.record(facts.RoundEnded(winners(decision.round)))
    seating.seat_those_waiting(decision)
    if decision.round.number < decision.table.settings.rounds:
        decision.record(facts.DealScheduled(decision.now + BREAK))
