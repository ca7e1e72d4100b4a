"""The result rows that statistics derive from."""

from dataclasses import dataclass
from hashlib import blake2b
from itertools import pairwise

from typing_extensions import TypedDict

from khufu.engine import Deal
from khufu.tables.model import Board, Mode, Round, house_query
from khufu.tables.standings import standings, winners

NO_PLACE = 0
"""The place of a racer who was disqualified, and of everyone in a race that nobody won."""
_LONGEST_THOUGHT = 120_000
"""Of a longer wait between two moves of a daily deal, the rest counts as being away."""


@dataclass
class Result:
    """How one member's round ended.

    `outcome` is the board's state, or `left` for a game alone that was set aside. `house` is the house rules
    as a query string, empty for the plain game. `deal_key` is the same for all attempts at the same cards.
    `assisted` means that it was played with undo, restart or help. `ms` is the time played, and the score
    was reached at `score_ms` on the round's clock. A race on a daily deal is practice, so it is not `ranked`.

    A result with no moves that is not `assisted` counts for nothing. It only tells that the deal was seen.
    """

    round: int
    member: str
    first_seq: int
    mode: Mode
    game: str
    house: str
    deal_number: int | None
    deal_key: str
    daily: str | None
    ranked: bool
    outcome: str
    score: int
    goal: int
    moves: int
    ms: int
    score_ms: int
    assisted: bool
    place: int
    players: int
    started_at: int


class KeptMistake(TypedDict):
    """`index` is into the game's moves. `cost` is the chance of winning that it gave away, from 0 to 1."""

    index: int
    better: str
    idea: str | None
    cost: float


def deal_key(deal: Deal) -> str:
    return blake2b(bytes(deal.ranks), digest_size=12).hexdigest()


def _is_ranked_daily(round_: Round) -> bool:
    return round_.ranked and bool(round_.daily) and round_.mode == "solo"


def has_results(round_: Round) -> bool:
    """A ranked daily deal has its result from the first move, since the leaderboard shows scores so far."""
    if round_.run or round_.puzzle:
        return False  # These are summed up apart, and their boards count for no game's figures.
    on_leaderboard = _is_ranked_daily(round_) and any(board.touched for board in round_.boards.values())
    return round_.phase == "ended" or round_.set_aside or on_leaderboard


def results_of(round_: Round) -> list[Result]:
    """Nothing for a game alone that was only looked at. Help, or the review of an ended one, shows more."""
    if not has_results(round_):
        return []
    unplaced = round_.players if round_.mode == "race" and not winners(round_) else round_.disqualified
    return [
        Result(
            round=round_.number,
            member=row.member,
            first_seq=round_.first_seq,
            mode=round_.mode,
            game=round_.rules.game,
            house=house_query(round_.rules),
            deal_number=round_.deal.number,
            deal_key=deal_key(round_.deal),
            daily=round_.daily,
            ranked=_is_ranked_daily(round_) if round_.daily else round_.ranked,
            outcome="left" if round_.set_aside and row.board.state == "playing" else row.board.state,
            score=row.score,
            goal=round_.rules.winning_score,
            moves=len(row.board.steps),
            ms=_without_absences(row.board) if _is_ranked_daily(round_) else row.board.ms,
            score_ms=row.ms,
            assisted=row.board.assisted and row.board.touched,
            place=NO_PLACE if row.member in unplaced else row.place,
            players=len(round_.players),
            started_at=round_.starts_at,
        )
        for row in standings(round_)
        if row.board.touched or row.board.assisted or round_.ranked or round_.phase == "ended"
    ]


def _without_absences(board: Board) -> int:
    """The time played on a board whose clock also ran while its player was away."""
    times = [0, *(step.ms for step in board.steps)]
    if board.state == "gave_up":
        times.append(board.ms)
    return sum(min(later - earlier, _LONGEST_THOUGHT) for earlier, later in pairwise(times))
