"""A text's sections, laid out as the game lays out its cards."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from khufu.engine.cards import DECK
from khufu.engine.layouts import MOST_ROWS, Area, Layout
from khufu.engine.messages import Message, Plural
from khufu.engine.notation.faults import FaultError, excerpt
from khufu.engine.notation.groups import Group, groups_in, joined, sizes
from khufu.engine.notation.lines import Label, Part
from khufu.engine.notation.shapes import GONE, areas_of, by_lengths, fitted, misfit, rows_of
from khufu.engine.notation.words import Word, cells_in
from khufu.engine.rules import Rules

_AREAS: dict[Part, Area] = {"reserve": "reserve", "columns": "column", "column": "column"}
_PYRAMID_CARDS = sum(range(MOST_ROWS + 1))
_BACKWARDS = {
    "stock": re.compile(r"bottom (card )?(first|up|to)|top (card )?last|revers", re.IGNORECASE),
    "waste": re.compile(r"top (card )?(first|down|to)|bottom (card )?last|revers", re.IGNORECASE),
}


class Section(NamedTuple):
    label: Label
    words: list[Word]


class Parts(NamedTuple):
    """`slots` has a cell for each slot of the layout. The stock is from its top, a waste from its bottom."""

    slots: Group
    stock: Group
    wastes: list[Group]
    gone: Group

    def has_pyramid_on(self, line: int) -> bool:
        return any(each.line == line for each in self.slots[:_PYRAMID_CARDS])


def sections_in(items: Sequence[Label | Word]) -> list[Section]:
    """Each label with the words up to the next. The first section has a label of no text."""
    sections = [Section(Label(None, None, "", 0), [])]
    for item in items:
        if isinstance(item, Label):
            sections.append(Section(item, []))
        elif sections[-1].label.part == "pass" and item.line > sections[-1].label.line:
            sections.append(Section(sections[0].label, [item]))
        else:
            sections[-1].words.append(item)
    return sections


def parts_of(sections: Sequence[Section], rules: Rules) -> Parts:
    layout = rules.layout
    loose: list[Group] = []
    claimed: defaultdict[str, list[tuple[Label, list[Group]]]] = defaultdict(list)
    for label, words in _in_order(sections):
        groups, part = groups_in(words), _part_named(label, words, loose, layout)
        if part:
            _check_label(label, part, rules)
            count = _claim(label, part, groups, layout, pyramid_is_due=not loose)
            claimed[_AREAS.get(part, part)].append((label, groups[:count]))
            groups = groups[count:]
        loose += groups
    areas = {area: _area(claimed[area], layout, area) for area in areas_of(layout) if claimed[area]}
    stock = joined([group for _, groups in claimed["stock"] for group in groups])
    if not loose:
        cause = Message("Every card here belongs to another part; give the pyramid lines of its own.")
        raise FaultError(sections[-1].label.line, cause)
    if any(label.part == "row" for label, _ in sections):
        _check_rows(sections, loose, layout)
    unfilled = [area for area in areas_of(layout) if area not in areas]
    if claimed["stock"] and (pyramid := fitted(loose, layout, "pyramid")):
        areas["pyramid"] = pyramid
    else:
        found, rest = by_lengths(loose, layout, unfilled, with_stock=not claimed["stock"])
        areas, stock = areas | found, stock + rest
    return Parts(
        joined([areas.get(area) or [GONE] * sum(rows_of(layout, area)) for area in areas_of(layout)]),
        stock,
        _wastes(claimed["waste"], rules),
        joined([group for _, groups in claimed["gone"] for group in groups]),
    )


def _in_order(sections: Sequence[Section]) -> Iterator[Section]:
    """Rows, columns and wastes go by their numbers, wherever they were typed."""
    queues = {}
    for part in ("row", "column", "waste"):
        own = [section for section in sections if section.label.part == part]
        numbers = [section.label.number or 0 for section in own]
        if len(set(numbers)) == len(own):
            # What follows a row on later lines, such as a stock, stays where it was typed.
            queues[part] = iter(sorted(own, key=lambda section: section.label.number or 0))
    for section in sections:
        if section.label.part == "row" and "row" in queues:
            moved = next(queues["row"])
            yield Section(moved.label, _first_line(moved.words))
            yield Section(sections[0].label, section.words[len(_first_line(section.words)) :])
        elif section.label.part != "pass":
            yield next(queues[section.label.part]) if section.label.part in queues else section


def _first_line(words: list[Word]) -> list[Word]:
    return [word for word in words if word.line == words[0].line]


def _part_named(label: Label, words: list[Word], loose: list[Group], layout: Layout) -> Part | None:
    """The pyramid and its rows are known by their lengths. `Deck` is the stock, or at the start all 52."""
    if label.part == "deck":
        may_be_stock = 0 < len(cells_in(_first_line(words))) <= layout.stock.bit_count()
        return "stock" if loose or (may_be_stock and len(cells_in(words)) < len(DECK)) else None
    if label.part in ("pyramid", "row") or (label.part == "columns" and not words):
        return None
    return label.part


def _check_label(label: Label, part: Part, rules: Rules) -> None:
    game = rules.title
    if part in _AREAS and _AREAS[part] not in areas_of(rules.layout):
        cause = (
            Message("{game} has no reserve; Pharaoh has one.", game=game)
            if part == "reserve"
            else Message("{game} has no columns; Giza has them.", game=game)
        )
        raise FaultError(label.line, cause)
    if part in _BACKWARDS and _BACKWARDS[part].search(label.text):
        cause = Message(
            "Give the stock from its top card and the waste from its bottom card, not “{label}”.",
            label=excerpt(label.text),
        )
        raise FaultError(label.line, cause)


def _claim(label: Label, part: Part, groups: list[Group], layout: Layout, pyramid_is_due: bool) -> int:
    """How many groups are a label's own: those of its line, and more until it is full or the rows begin."""
    room = {"stock": layout.stock.bit_count(), "column": len(rows_of(layout, "column"))}.get(part)
    if part in ("reserve", "columns"):
        room = sum(rows_of(layout, _AREAS[part]))
    rows, typed = rows_of(layout, "pyramid"), sizes(groups)
    for at, before in enumerate(accumulate(typed[:-1], initial=0) if typed else ()):
        rows_begin = pyramid_is_due and typed[at : at + 2] in (rows[:2], rows[:-3:-1])
        if groups[at][0].line > label.line and (rows_begin or (room and before >= room)):
            return at
    return len(groups)


def _area(sections: list[tuple[Label, list[Group]]], layout: Layout, area: Area) -> Group:
    rows, line = rows_of(layout, area), sections[0][0].line
    columns = [joined(groups) for label, groups in sections if label.part == "column" and label.number]
    groups = columns or [group for _, groups in sections for group in groups]
    if (cells := fitted(groups, layout, area)) and len(columns) in (0, rows[0]):
        return cells
    if area == "reserve":
        size = len(joined(groups))
        raise FaultError(
            line, Message("The reserve holds {due} cards, not {size}.", due=sum(rows), size=size)
        )
    cause = Message(
        "Give the columns as {count} lines of {depth} cards, or as {depth} rounds of {count}.",
        count=rows[0],
        depth=len(rows),
    )
    raise FaultError(line, cause)


def _check_rows(sections: Sequence[Section], loose: list[Group], layout: Layout) -> None:
    """Lines that are called rows cannot be a paragraph that happens to end its lines there."""
    first, *_ = typed = sorted(
        len(cells_in(_first_line(words))) for label, words in sections if label.part == "row"
    )
    if len(typed) > 1 and first == typed[1] and not set(typed) <= set(rows_of(layout, "column")):
        raise misfit(loose, layout)


def _wastes(sections: list[tuple[Label, list[Group]]], rules: Rules) -> list[Group]:
    wastes, due = [joined(groups) for _, groups in sections], rules.layout.wastes
    if not any(wastes):
        return [[] for _ in range(due)]
    if len(wastes) != due:
        cause = Plural(
            "{game} has {count} waste, not {size}.",
            "{game} has {count} wastes, not {size}.",
            due,
            game=rules.title,
            size=len(wastes),
        )
        raise FaultError(sections[-1][0].line, cause)
    return wastes
