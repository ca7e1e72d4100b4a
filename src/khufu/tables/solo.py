"""What only a game alone has: its opening, its shelf, its clock, help, and a daily deal's secrecy."""

from datetime import datetime

from khufu.engine import Message
from khufu.tables import commands, events, tries
from khufu.tables.clocks import tick_due_at
from khufu.tables.decision import Decision
from khufu.tables.model import SOLO_MEMBER, Member, Settings, Table
from khufu.tables.refusal import RefusalError
from khufu.tables.snapshots import dump_rules, snapshot_of

# A game is stored with its first command, which a poor connection may have held back for a while.
_CLOCK_SLACK = 60_000
_HOUR = 3_600_000
_DAY = 24 * _HOUR
OVERTIME = _HOUR
"""A ranked daily deal lasts this long past its player's midnight, for those who began just before."""


def secret_until(daily: str | None, now: int) -> int | None:
    """When a daily deal's day closes everywhere: the last time zone's overtime is up. None once it has."""
    if daily is None:
        return None
    closes_at = int(datetime.fromisoformat(f"{daily}T00:00-12:00").timestamp() * 1000) + _DAY + OVERTIME
    return closes_at if now < closes_at else None


def act(decision: Decision, action: commands.Action) -> None:
    match action:
        case commands.OpenSolo():
            _open(decision, action)
        case commands.Pause(ms):
            member = decision.member.id
            if decision.round.phase == "playing" and not decision.round.ranked:
                decision.record(events.Paused(member, clock(decision, ms)))
        case commands.Resume():
            decision.require_host()
            decision.record(events.Shelved(set_aside=False))
        case commands.SetAside():
            decision.record(events.Shelved(set_aside=True))
        case commands.TakeHelp():
            _take_help(decision)
        case commands.SeeSolution():
            tries.see_solution(decision)
        case commands.Tick():
            due_at = tick_due_at(decision.table)
            if due_at is not None and decision.now >= due_at:
                decision.record(
                    events.BoardEnded(SOLO_MEMBER, "timed_out", due_at - decision.round.starts_at)
                )
        case _:
            raise RefusalError("not_allowed", Message("That is only for a table with friends."))


def clock(decision: Decision, claimed: int | None) -> int:
    """The time played. The browser knows when its player was away, but ranked play is timed here."""
    round_ = decision.round
    passed = decision.now - round_.starts_at
    claimed = passed if round_.ranked else min(claimed or 0, passed + _CLOCK_SLACK)
    return max(claimed, round_.boards[SOLO_MEMBER].ms)


def _open(decision: Decision, action: commands.OpenSolo) -> None:
    table = Table(
        kind="solo",
        settings=Settings(action.rules, "solo", time_limit=None),
        members={SOLO_MEMBER: Member(SOLO_MEMBER, "seated", colour=0)},
        host=SOLO_MEMBER,
        locked=True,
    )
    midnight = action.midnight or (decision.now // _DAY + 1) * _DAY
    decision.record(snapshot_of(table))
    decision.record(
        events.RoundDealt(
            number=1,
            mode="solo",
            rules=dump_rules(action.rules),
            cards=str(action.deal),
            deal_number=action.deal.number,
            ranked=action.ranked,
            daily=action.daily,
            starts_at=decision.now,
            ends_at=midnight + OVERTIME if action.ranked else None,
            players=[SOLO_MEMBER],
        )
    )
    if action.terms:
        tries.begin(decision, action.terms)
    decision.record(events.Shelved(set_aside=False))


def _take_help(decision: Decision) -> None:
    member, round_ = decision.member.id, decision.round
    if round_.phase == "ended":
        # Playing on from here takes an undo, which marks the game by itself.
        return
    if round_.ranked:
        raise RefusalError("ranked", Message("There is no help in a ranked game."))
    if not round_.boards[member].assisted:
        decision.record(events.Helped(member))
