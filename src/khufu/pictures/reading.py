"""What a picture shows, and the typed position that says so."""

from dataclasses import dataclass, field
from itertools import groupby

from khufu.engine import Rules


@dataclass(frozen=True)
class Reading:
    """A card is a rank from `A23456789TJQK`, or `?` if it could not be read.

    `pyramid` has 28 entries in dealing order, with `-` for a card that has gone, and `doubtful` has indexes
    into it. `waste` and `stock` are the cards seen face up on top of those piles. `reserve` has an entry
    for each slot. `doubtful_beside` holds those of "waste", "stock" and "reserve" that should be checked.
    """

    game: str
    pyramid: tuple[str, ...]
    doubtful: tuple[int, ...]
    waste: str | None
    stock: str | None
    reserve: tuple[str, ...]
    doubtful_beside: tuple[str, ...]
    frame: tuple[float, ...] = field(default=(0, 0, 1, 1), compare=False, repr=False)
    """Around the ranks that were read: its left, top, right and bottom, as shares of the picture's size."""

    @property
    def position(self) -> str:
        """As `View.parse` takes it, with `?*` for the cards that a picture cannot show."""
        layout = Rules.named(self.game).layout
        rows = groupby(zip(layout.slots, self.pyramid, strict=False), lambda each: each[0].row)
        lines = [" ".join(card for _, card in row) for _, row in rows]
        if not layout.stock:
            return "\n".join([*lines, f"Columns: ?*{len(layout.slots) - len(self.pyramid)}"])
        if layout.wastes > 1:
            lines += ["Waste: ?*"] * layout.wastes
        if layout.reserve:
            lines.append(f"Reserve: {' '.join(self.reserve)}")
        if self.waste:
            lines.append(f"Waste: ?* {self.waste}")
        lines.append(f"Stock: {self.stock} ?*" if self.stock else "Stock: ?*")
        return "\n".join(lines)

    @property
    def doubts(self) -> str:
        """An English sentence that names what should be checked, or nothing."""
        slots = Rules.named(self.game).layout.slots
        places = [f"row {slots[at].row + 1} card {slots[at].column + 1}" for at in self.doubtful]
        places += [f"the {pile}" for pile in self.doubtful_beside]
        return f"Check these against the picture: {', '.join(places)}." if places else ""
