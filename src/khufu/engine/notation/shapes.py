"""What the lengths of its groups say about a part of the game, or about a text without labels."""

from collections.abc import Sequence
from itertools import accumulate, permutations, zip_longest

from khufu.engine.layouts import Area, Layout
from khufu.engine.messages import Message, Plural, in_turn
from khufu.engine.notation.faults import FaultError, few
from khufu.engine.notation.groups import Group, Placed, joined, sizes
from khufu.engine.notation.words import Blank

GONE = Placed(Blank.GONE, 0)
_NO_ROW = 10
"""No game of patience has a longer row, so a longer line is not meant as one."""

# Translators: in a list of the parts of a game.
_NAMES = {"pyramid": Message("pyramid"), "reserve": Message("reserve"), "column": Message("columns")}
_STOCK = Message("stock")


def rows_of(layout: Layout, area: Area) -> list[int]:
    """How many cards each row of an area holds, from its top."""
    rows = [slot.row for slot in layout.slots if slot.area == area]
    return [rows.count(row) for row in sorted(set(rows))]


def areas_of(layout: Layout) -> list[Area]:
    return list(dict.fromkeys(slot.area for slot in layout.slots))


def fitted(groups: Sequence[Group], layout: Layout, area: Area) -> Group | None:
    """An area's cells in dealing order, if the groups have its shape. Its last rows may be left out."""
    rows, typed = rows_of(layout, area), sizes(groups)
    if area == "reserve":
        cells = joined(groups)
    elif area == "column" and len(typed) == rows[0] and max(typed) <= len(rows):
        cells = [placed for row in zip_longest(*groups, fillvalue=GONE) for placed in row]
    elif _ends_with_rows(typed, rows) or (
        sum(typed) == sum(rows) and (min(typed) > _NO_ROW or is_wrapped(typed))
    ):
        cells = joined(groups)
    elif rows[0] < rows[-1] and typed[::-1] == rows[: len(typed)]:
        cells = joined(groups[::-1])
    else:
        return None
    return cells + [GONE] * (sum(rows) - len(cells)) if len(cells) <= sum(rows) else None


def is_wrapped(typed: Sequence[int]) -> bool:
    """Whether these are the lines of a paragraph, whose ends say nothing. `10` is wider than other cards."""
    *full, last = typed or [0]
    widest = max(full, default=last)
    slack = (widest + 2) // 8
    return all(size >= widest - slack for size in full) and last <= widest + slack


def _ends_with_rows(typed: Sequence[int], rows: Sequence[int]) -> bool:
    return set(accumulate(typed)) <= set(accumulate(rows))


def by_lengths(
    groups: list[Group], layout: Layout, areas: list[Area], with_stock: bool
) -> tuple[dict[Area, Group], Group]:
    """Share unlabelled groups among the areas that no label has filled, and perhaps the stock."""
    counts: dict[Area | None, int] = {area: sum(rows_of(layout, area)) for area in areas}
    typed = sizes(groups)
    rest = sum(typed) - sum(counts.values())
    if rest < 0 and (pyramid := fitted(groups, layout, "pyramid")):
        return {"pyramid": pyramid}, []
    if rest < 0 or (rest and not with_stock):
        raise misfit(groups, layout)
    counts[None] = rest
    if is_wrapped(typed):
        return _cut(joined(groups), counts)
    orders = permutations(part for part in counts if counts[part])
    fits = {order: found for order in orders if (found := _in_order(groups, layout, order, counts))}
    first = next(iter(fits), ())
    if len(fits) == 1 or (fits and list(first) == list(counts)[: len(first)]):
        return fits[first]
    if fits:
        one, other, *_ = (tuple(_NAMES[part] if part else _STOCK for part in order) for order in fits)
        cause = Message(
            "The lengths of these lines fit two orders: {one}; or {other}. Label the parts, such as Stock:.",
            one=one,
            other=other,
        )
        raise FaultError(groups[0][0].line, cause)
    if _runs_on(typed, rows_of(layout, "pyramid")):
        return _cut(joined(groups), counts)
    raise misfit(groups, layout)


def _in_order(
    groups: list[Group], layout: Layout, order: Sequence[Area | None], counts: dict[Area | None, int]
) -> tuple[dict[Area, Group], Group] | None:
    """The parts, if they come in this order and each has groups of its own. None stands for the stock."""
    ends, start = list(accumulate(sizes(groups), initial=0)), 0
    areas: dict[Area, Group] = {}
    stock: Group = []
    for part in order:
        if ends[start] + counts[part] not in ends:
            return None
        own = groups[start : (start := ends.index(ends[start] + counts[part]))]
        if part is None:
            stock = joined(own)
        elif cells := fitted(own, layout, part):
            areas[part] = cells
        else:
            return None
    return areas, stock


def _runs_on(typed: list[int], rows: list[int]) -> bool:
    """Whether whole rows come first, and then the rest of the deal as one paragraph."""
    inside = sum(end <= sum(rows) for end in accumulate(typed))
    starts_well = _ends_with_rows(typed[:inside], rows) or (
        sum(typed[:inside]) == sum(rows) and is_wrapped(typed[:inside])
    )
    return bool(inside) and starts_well and is_wrapped(typed[inside:])


def _cut(cells: Group, counts: dict[Area | None, int]) -> tuple[dict[Area, Group], Group]:
    areas: dict[Area, Group] = {}
    for part, count in counts.items():
        if part:
            areas[part], cells = cells[:count], cells[count:]
    return areas, cells


def misfit(groups: list[Group], layout: Layout) -> FaultError:
    """Why these groups are not the game's pyramid, with whatever follows it."""
    rows, typed, line = rows_of(layout, "pyramid"), sizes(groups), groups[0][0].line
    if len(typed) == 1:
        cause = Message("The pyramid holds {due} cards, not {size}.", due=sum(rows), size=typed[0])
        return FaultError(line, cause)
    if typed[: len(rows)] == rows[::-1] and rows[0] > rows[-1]:
        return FaultError(
            line, Message("In this game the pyramid stands on its tip; start with its widest row.")
        )
    wrong = [at for at, (size, due) in enumerate(zip(typed, rows, strict=False)) if size != due]
    if wrong and (wrong[0] > 1 or len(wrong) <= min(len(typed), len(rows)) // 3):
        return _wrong_row(groups, wrong[0], rows[wrong[0]])
    if not wrong and len(typed) > len(rows):
        cause = Message("These cards are neither a row nor a whole part of the game; label them.")
        return FaultError(groups[len(rows)][0].line, cause)
    cause = Message(
        "Rows of {sizes} cards are no pyramid, whose rows hold {rows}.", sizes=few(typed), rows=tuple(rows)
    )
    return FaultError(line, cause)


def _wrong_row(groups: list[Group], at: int, due: int) -> FaultError:
    size = len(groups[at])
    cause: Message = Plural(
        "Row {row} of the pyramid needs {count} card, not {size}.",
        "Row {row} of the pyramid needs {count} cards, not {size}.",
        due,
        row=at + 1,
        size=size,
    )
    has_gaps = any(each.cell is Blank.GONE for each in joined(groups))
    if has_gaps and size > due and at == len(groups) - 1:
        cause = in_turn(cause, Message("If this is the stock, label it Stock:."))
    elif size < due and (has_gaps or at == len(groups) - 1):
        cause = in_turn(cause, Message("Write -- for each card that has gone."))
    return FaultError(groups[at][0].line, cause)
