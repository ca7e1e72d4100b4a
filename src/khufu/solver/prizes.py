"""What a player can be after besides a win: points, or the cards of one rank."""

from typing import Protocol

from khufu.engine import TARGET, Position
from khufu.engine.points import FOR_A_TAKE, points_for, row_bonuses


class Prize(Protocol):
    deciding: int
    """The cards whose staying or going settles the prize, but for the number of takes."""
    step: int

    def worth(self, left: int) -> int:
        """What has been earned when these slots are left."""

    def most(self, kept: int) -> int:
        """No line that leaves these cards earns more."""

    def takes_for(self, worth: int, kept: int) -> int:
        """How many more pairs and kings earn so much, when all deciding cards go but these."""


class Points:
    step = FOR_A_TAKE

    def __init__(self, position: Position) -> None:
        self._position, self._layout = position, position.rules.layout
        self.deciding = position.left & self._layout.pyramid
        of_rank = position.deal.of_rank
        self._families = [(of_rank[low], of_rank[TARGET - low]) for low in range(1, TARGET // 2 + 1)]
        self._from_takes = position.points - self._from_rows(position.left)
        self._from_all_takes = self.worth(0) - self._from_rows(0)

    def worth(self, left: int) -> int:
        return points_for(self._layout, self._position.deal, left)

    def most(self, kept: int) -> int:
        # Each card that stays keeps a partner from going too.
        missed = (kept & self._position.deal.kings).bit_count() + sum(
            max((kept & lows).bit_count(), (kept & highs).bit_count()) for lows, highs in self._families
        )
        return self._from_rows(kept) + self._from_all_takes - missed * FOR_A_TAKE

    def takes_for(self, worth: int, kept: int) -> int:
        lacking = worth - self._from_rows(kept) - self._from_takes
        return max(0, -(-lacking // FOR_A_TAKE))

    def _from_rows(self, left: int) -> int:
        return sum(bonus for row, bonus in row_bonuses(self._layout) if not row & left)


class Cards:
    step = 1

    def __init__(self, position: Position, rank: int) -> None:
        self._cards = position.deal.of_rank[rank]
        self.deciding = position.left & self._cards

    def worth(self, left: int) -> int:
        return (self._cards & ~left).bit_count()

    def most(self, kept: int) -> int:
        return self.worth(kept)

    def takes_for(self, worth: int, kept: int) -> int:
        return 0
