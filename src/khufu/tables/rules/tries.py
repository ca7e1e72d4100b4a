"""A try at a level, a daily level or a run for points: a table alone, with a round for each board.

`khufu.engine.runs` judges it. Each round begins with the sum of the boards before, so none is replayed twice.
"""

from typing import NamedTuple

from khufu.common.refusals import RefusalError
from khufu.engine import Deal, Message
from khufu.engine.runs import Tally
from khufu.tables import commands
from khufu.tables.log import facts
from khufu.tables.log.snapshots import dump_rules, dump_terms, snapshot_of
from khufu.tables.model import SOLO_MEMBER, Round, Terms, Try, house_query
from khufu.tables.rules.decision import Decision


class Summary(NamedTuple):
    """A whole try so far. `level` is None for a run for points, and `score` is the last board's.

    `outcome` is `playing`, or `left` once set aside. A level ends as `won` or `lost`, and a run as `ended`.
    `boards` were cleared, of those `dealt`. As in a `Result`, help counts only once there has been a move.
    """

    level: str | None
    game: str
    house: str
    deal_number: int
    outcome: str
    score: int
    goal: int
    stars: int
    points: int
    boards: int
    dealt: int
    moves: int
    ms: int
    assisted: bool
    started_at: int
    ended_at: int


def begin(decision: Decision, terms: Terms) -> None:
    """Makes the round just dealt the first board of a try."""
    number = _checked_number(decision.round.deal, terms, Tally())
    decision.record(facts.BoardOfRun(dump_terms(terms), number, Tally()._asdict(), ms=0, assisted=False))


def check(round_: Round, action: commands.BoardAction) -> None:
    """Refuses what a try does not allow on its board, and what nothing but a try allows."""
    if not (round_.run or isinstance(action, commands.NextBoard | commands.EndRun)):
        return
    state = _try_of(round_).state_on(round_.boards[SOLO_MEMBER])
    if round_.phase == "ended" or (isinstance(action, commands.Play | commands.Redo) and not state.can_move):
        raise RefusalError("game_over", Message("The game is over."))
    if isinstance(action, commands.GiveUp):
        raise RefusalError("not_allowed", Message("A board of a level or a run cannot be given up."))
    if isinstance(action, commands.NextBoard) and not state.can_deal:
        raise RefusalError("illegal", Message("This run has no more boards."))


def deal_next(decision: Decision, deal: Deal, ms: int) -> None:
    left = decision.round
    run, board = _try_of(left), left.boards[SOLO_MEMBER]
    tally = run.state_on(board).tally
    number = _checked_number(deal, run.terms, tally)
    decision.record(snapshot_of(decision.table))
    decision.record(
        facts.RoundDealt(
            number=left.number + 1,
            mode="solo",
            rules=dump_rules(left.rules),
            cards=str(deal),
            deal_number=number,
            ranked=False,
            daily=None,
            starts_at=left.starts_at,  # The clock is the whole try's.
            ends_at=None,
            players=[SOLO_MEMBER],
        )
    )
    if left.set_aside:
        decision.record(facts.SetAside(set_aside=False))
    decision.record(
        facts.BoardOfRun(dump_terms(run.terms), run.first_deal, tally._asdict(), ms, board.assisted)
    )


def see_solution(decision: Decision) -> None:
    _try_of(decision.round)
    decision.record(facts.SolutionSeen(decision.member.id))


def not_the_levels() -> RefusalError:
    return RefusalError("illegal", Message("This level has other rules or another deal."))


def summary_of(round_: Round) -> Summary:
    run, board = _try_of(round_), round_.boards[SOLO_MEMBER]
    level, state = run.terms.level, run.state_on(board)
    tally = state.tally
    if round_.phase != "ended":
        outcome = "left" if round_.set_aside else "playing"
    else:
        outcome = "ended" if level is None else "won" if state.met else "lost"
    return Summary(
        level=None if level is None else str(level),
        game=round_.rules.game,
        house=house_query(round_.rules),
        deal_number=run.first_deal,
        outcome=outcome,
        score=board.position.score,
        goal=round_.rules.winning_score,
        stars=state.stars(run.terms.par or 0, assisted=board.assisted),
        points=tally.points,
        boards=tally.boards,
        dealt=tally.dealt,
        moves=tally.moves,
        ms=board.ms,
        assisted=board.assisted and bool(tally.moves or board.touched),
        started_at=round_.starts_at,
        ended_at=board.acted_at,
    )


def on_its_own_clock(round_: Round) -> Round:
    """One board of a try as a replay shows it, timed from its own deal."""
    dealt_ms, board = _try_of(round_).dealt_ms, round_.boards[SOLO_MEMBER]
    steps = board.steps.first(0).extended(step._replace(ms=step.ms - dealt_ms) for step in board.steps)
    return round_._replace(boards={SOLO_MEMBER: board._replace(steps=steps, ms=board.ms - dealt_ms)})


def _try_of(round_: Round) -> Try:
    if round_.run is None:
        raise RefusalError("not_allowed", Message("That is only for a level or a run."))
    return round_.run


def _checked_number(deal: Deal, terms: Terms, earlier: Tally) -> int:
    if deal.number is None:
        raise RefusalError("malformed", Message("A level or a run is played on numbered deals."))
    if terms.deals and deal.number != terms.deals[earlier.dealt]:
        raise not_the_levels()
    return deal.number
