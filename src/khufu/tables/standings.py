"""Who did how well in a round."""

from bisect import bisect_right
from typing import NamedTuple

from khufu.tables.model import Board, Round

FASTEST_MS_A_CARD = 200
"""No hand is quicker on unseen cards: a win is forty taps or more, and this allows 5.6 seconds for it."""


class Standing(NamedTuple):
    """`ms` is when the score was reached, and `takes` counts this member's pairs and kings."""

    member: str
    place: int
    score: int
    ms: int
    takes: int
    board: Board

    @property
    def quicker_than_a_hand(self) -> bool:
        return self.ms < FASTEST_MS_A_CARD * self.score


def standings(round_: Round) -> list[Standing]:
    """Best first: the higher score, then whoever reached it first. In Together all share first place.

    Anyone disqualified comes after all the others, and the sooner their board ended the lower.
    """
    rows = []
    for player in round_.players:
        board = round_.boards[round_.board_key(player)]
        takes = sum(1 for step in board.steps if step.member == player and step.move.cards)
        rows.append(Standing(player, 0, board.position.score, board.score_ms, takes, board))

    def merit(row: Standing) -> tuple[bool, int, int]:
        return (False, 0, row.board.ms) if row.member in round_.disqualified else (True, row.score, -row.ms)

    merits = sorted(map(merit, rows))
    placed = [row._replace(place=1 + len(merits) - bisect_right(merits, merit(row))) for row in rows]
    return sorted(placed, key=lambda row: (row.place, -row.takes))


def rated_field(round_: Round) -> list[Standing]:
    """Those whom a race compares. A board quicker than any hand can lose a race, but beats nobody."""
    rows = standings(round_)
    return [
        row
        for row in rows
        if not row.quicker_than_a_hand or all(other.place < row.place for other in rows if other is not row)
    ]


def was_cut_short(round_: Round, board: Board) -> bool:
    """Whether the others stopped waiting for it before the time limit."""
    return board.state == "timed_out" and round_.starts_at + board.ms < (round_.ends_at or 0)


def winners(round_: Round) -> list[str]:
    """Nobody wins a race without a point, or Together without clearing the board."""
    if round_.mode == "race":
        first = [row.member for row in standings(round_) if row.place == 1 and row.score]
        return [member for member in first if member not in round_.disqualified]
    return [row.member for row in standings(round_) if row.board.state == "won"]
