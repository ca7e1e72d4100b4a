"""How a round with more than one seat starts and ends."""

from collections.abc import Sequence

from khufu.engine import Deal, Message
from khufu.tables import events, seating, turns
from khufu.tables.clocks import tick_due_at
from khufu.tables.decision import Decision
from khufu.tables.model import Settings, Table
from khufu.tables.refusal import RefusalError
from khufu.tables.snapshots import dump_rules, snapshot_of
from khufu.tables.standings import winners

TIME_LIMITS = range(30, 3_601)
BREAK = 20_000
"""Between the rounds of an event."""


def checked(settings: Settings) -> Settings:
    if settings.time_limit is None:
        if settings.mode == "race":
            raise RefusalError("bad_settings", Message("A race needs a time limit."))
    elif settings.time_limit not in TIME_LIMITS:
        raise RefusalError("bad_settings", Message("A time limit is between 30 seconds and an hour."))
    return settings


def start(decision: Decision, number: int, cards: Deal, away: frozenset[str]) -> None:
    decision.require_host()
    table = decision.table
    if table.in_play or number != table.next_round:
        raise RefusalError("stale", Message("That round has started already."))
    if not table.seated:
        raise RefusalError("no_players", Message("Nobody has a seat yet."))
    players = [member.id for member in table.seated if member.id not in away]
    if not players:
        raise RefusalError("no_players", Message("Everyone who has a seat is away."))
    deal(decision, cards, players)


def deal(decision: Decision, cards: Deal, players: Sequence[str]) -> None:
    table = decision.table
    number, (rules, mode, time_limit, *_) = table.next_round, table.settings
    starts_at = decision.now + table.way.countdown
    decision.record(snapshot_of(table))
    decision.record(
        events.RoundDealt(
            number=number,
            mode=mode,
            rules=dump_rules(rules),
            cards=str(cards),
            deal_number=None,
            ranked=True,
            daily=None,
            starts_at=starts_at,
            ends_at=None if time_limit is None else starts_at + 1000 * time_limit,
            players=list(players),
        )
    )


def end_for_host(decision: Decision, number: int) -> None:
    decision.require_host()
    round_ = decision.round
    if (round_.number, round_.mode, round_.phase) != (number, "race", "playing"):
        raise RefusalError("stale", Message("That race is not under way."))
    if decision.member.id in decision.table.still_racing:
        raise RefusalError("not_allowed", Message("Finish your own board first."))
    _stop_waiting(decision)


def end_for_absent(decision: Decision, number: int, away: frozenset[str]) -> None:
    if decision.round.number == number and waits_only_for(decision.table, away):
        _stop_waiting(decision)


def waits_only_for(table: Table, away: frozenset[str]) -> bool:
    """Whether a person has finished their race, and every person who has not is away."""
    racing = set(table.still_racing)
    if not (table.round and racing and away.issuperset(racing)):
        return False
    finished = {player for player in table.round.players if not table.members[player].bot} - racing
    # When a whole school loses its Wi-Fi, nobody is kept waiting, and the boards must stay.
    return bool(finished & (table.people - away) if table.way.crowd else finished)


def _stop_waiting(decision: Decision) -> None:
    for racer in decision.table.still_racing:
        decision.end_board(racer, "timed_out")


def tick(decision: Decision) -> None:
    due_at = tick_due_at(decision.table)
    if due_at is None or decision.now < due_at:
        return
    round_ = decision.round
    if round_.phase == "countdown":
        decision.record(events.PlayBegan())
        if round_.mode == "together":
            turns.pass_on(decision)
    elif round_.turn and (round_.ends_at is None or decision.now < round_.ends_at):
        turns.give(decision, round_.turn.member, by_stand_in=True)
    else:
        _end(decision)


def end_if_over(decision: Decision) -> None:
    round_ = decision.table.round
    if round_ and round_.phase == "playing" and all(b.state != "playing" for b in round_.boards.values()):
        _end(decision)


def _end(decision: Decision) -> None:
    decision.record(events.RoundEnded(winners(decision.round)))
    seating.seat_those_waiting(decision)
    if decision.round.number < decision.table.settings.rounds:
        decision.record(events.DealScheduled(decision.now + BREAK))
