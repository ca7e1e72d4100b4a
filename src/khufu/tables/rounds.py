"""How a round among friends starts and ends."""

from khufu.engine import Deal, Message
from khufu.tables import events, seating, turns
from khufu.tables.clocks import tick_due_at
from khufu.tables.decision import Decision
from khufu.tables.model import Settings
from khufu.tables.refusal import RefusalError
from khufu.tables.snapshots import dump_rules, snapshot_of
from khufu.tables.standings import winners

COUNTDOWN = 3_000
TIME_LIMITS = range(30, 3_601)


def checked(settings: Settings) -> Settings:
    if settings.time_limit is None:
        if settings.mode == "race":
            raise RefusalError("bad_settings", Message("A race needs a time limit."))
    elif settings.time_limit not in TIME_LIMITS:
        raise RefusalError("bad_settings", Message("A time limit is between 30 seconds and an hour."))
    return settings


def start(decision: Decision, number: int, deal: Deal) -> None:
    decision.require_host()
    table = decision.table
    if table.in_play or number != table.next_round:
        raise RefusalError("stale", Message("That round has started already."))
    if not table.seated:
        raise RefusalError("no_players", Message("Nobody has a seat yet."))
    rules, mode, time_limit, _ = table.settings
    starts_at = decision.now + COUNTDOWN
    decision.record(snapshot_of(table))
    decision.record(
        events.RoundDealt(
            number=number,
            mode=mode,
            rules=dump_rules(rules),
            cards=str(deal),
            deal_number=None,
            ranked=True,
            daily=None,
            starts_at=starts_at,
            ends_at=None if time_limit is None else starts_at + 1000 * time_limit,
            players=[member.id for member in table.seated],
        )
    )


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
        turns.give(decision, round_.turn.member, covered=True)
    else:
        _end(decision)


def end_if_over(decision: Decision) -> None:
    round_ = decision.table.round
    if round_ and round_.phase == "playing" and all(b.state != "playing" for b in round_.boards.values()):
        _end(decision)


def _end(decision: Decision) -> None:
    decision.record(events.RoundEnded(winners(decision.round)))
    seating.seat_those_waiting(decision)
