"""A game alone: its opening, its pauses, its help, and whether it is the current one."""

from khufu.common.days import DAY
from khufu.common.limits import ENTRIES_A_ROUND, ENTRIES_A_TRY
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.tables import commands
from khufu.tables.clocks import OVERTIME, tick_due_at
from khufu.tables.kinds.base import TableKind, not_here
from khufu.tables.log import facts
from khufu.tables.log.snapshots import dump_rules, snapshot_of
from khufu.tables.model import SOLO_MEMBER, Member, Settings, Table
from khufu.tables.rules import puzzles, tries
from khufu.tables.rules.decision import Decision
from khufu.tables.rules.playing import own_clock


class Solo(TableKind):
    name = "solo"
    alone = True
    moves_a_board = 0

    def decide(self, decision: Decision, action: commands.Action) -> None:
        self.act(decision, action)

    def act(self, decision: Decision, action: commands.Action) -> None:
        match action:
            case commands.OpenSolo():
                _open(decision, action)
            case commands.Pause(ms):
                member = decision.member.id
                if decision.round.phase == "playing" and not decision.round.ranked:
                    decision.record(facts.Paused(member, own_clock(decision, ms)))
            case commands.Resume():
                decision.require_host()
                decision.record(facts.SetAside(set_aside=False))
            case commands.SetAside():
                decision.record(facts.SetAside(set_aside=True))
            case commands.TakeHelp():
                _take_help(decision)
            case commands.SeeSolution():
                tries.see_solution(decision)
            case commands.Tick():
                due_at = tick_due_at(decision.table)
                if due_at is not None and decision.now >= due_at:
                    decision.record(
                        facts.BoardEnded(SOLO_MEMBER, "timed_out", due_at - decision.round.starts_at)
                    )
            case _:
                raise not_here()

    def entries_used(self, table: Table) -> int:
        """A try with too many boards is full too."""
        return ENTRIES_A_ROUND if table.seq >= ENTRIES_A_TRY else super().entries_used(table)

    def name_for(self, member: Member | None) -> Message:
        return Message("You")


def _open(decision: Decision, action: commands.OpenSolo) -> None:
    table = Table(
        kind="solo",
        settings=Settings(action.rules, "solo", time_limit=None),
        members={SOLO_MEMBER: Member(SOLO_MEMBER, "seated", colour=0)},
        host=SOLO_MEMBER,
        locked=True,
    )
    midnight = action.midnight or (decision.now // DAY + 1) * DAY
    decision.record(snapshot_of(table))
    decision.record(
        facts.RoundDealt(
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
    if action.puzzle:
        puzzles.begin(decision, action.puzzle)
    decision.record(facts.SetAside(set_aside=False))


def _take_help(decision: Decision) -> None:
    member, round_ = decision.member.id, decision.round
    if round_.phase == "ended":
        # Playing on from here takes an undo, which marks the game by itself.
        return
    if round_.ranked:
        raise RefusalError("ranked", Message("There is no help in a ranked game."))
    if not round_.boards[member].assisted:
        decision.record(facts.Helped(member))
