"""Points: a second way of counting, beside the score."""

from collections.abc import Iterator

from khufu.engine.deals import Deal
from khufu.engine.layouts import ALL_SLOTS, Layout

FOR_A_TAKE = 5
FOR_ROWS = (25, 50, 75, 100, 150, 250, 500)


def row_bonuses(layout: Layout) -> Iterator[tuple[int, int]]:
    """Each row's set of slots, with the points for clearing it."""
    return zip(layout.rows, FOR_ROWS, strict=False)


def points_for(layout: Layout, deal: Deal, left: int) -> int:
    gone = ALL_SLOTS ^ left
    takes = (gone.bit_count() + (gone & deal.kings).bit_count()) // 2
    return takes * FOR_A_TAKE + sum(bonus for row, bonus in row_bonuses(layout) if not row & left)
