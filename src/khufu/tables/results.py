"""The result rows that statistics derive from."""

from hashlib import blake2b
from typing import NamedTuple
from urllib.parse import urlencode

from khufu.engine import Deal
from khufu.tables.model import Mode, Round
from khufu.tables.standings import standings, winners

NO_PLACE = 0
"""The place of a racer who was disqualified, and of everyone in a race that nobody won."""


class Result(NamedTuple):
    """How one member's round ended.

    `outcome` is the board's state, or `left` for a game alone that was set aside. `house` is the house rules
    as a query string, empty for the plain game. `deal_key` is the same for all attempts at the same cards.
    `assisted` means undo, restart or help. `ms` is the time played; the score was reached at `score_ms`.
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


def deal_key(deal: Deal) -> str:
    return blake2b(bytes(deal.ranks), digest_size=12).hexdigest()


def is_settled(round_: Round) -> bool:
    return round_.phase == "ended" or round_.set_aside


def results_of(round_: Round) -> list[Result]:
    """Nothing for a round in play, nor for a game alone that was never touched."""
    if not is_settled(round_):
        return []
    unplaced = round_.players if round_.mode == "race" and not winners(round_) else round_.disqualified
    return [
        Result(
            round=round_.number,
            member=row.member,
            first_seq=round_.first_seq,
            mode=round_.mode,
            game=round_.rules.game,
            house=urlencode(round_.rules.house_rules).lower(),
            deal_number=round_.deal.number,
            deal_key=deal_key(round_.deal),
            daily=round_.daily,
            ranked=round_.ranked,
            outcome="left" if row.board.state == "playing" else row.board.state,
            score=row.score,
            goal=round_.rules.winning_score,
            moves=len(row.board.steps),
            ms=row.board.ms,
            score_ms=row.ms,
            assisted=row.board.assisted,
            place=NO_PLACE if row.member in unplaced else row.place,
            players=len(round_.players),
            started_at=round_.starts_at,
        )
        for row in standings(round_)
        if row.board.touched or round_.ranked
    ]
