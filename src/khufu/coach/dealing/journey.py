"""The Journey's levels, as scripts/make_journey.py wrote them, and what each chapter teaches."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from khufu.engine import Message
from khufu.engine.runs import Level

SIDE = 1_000
"""The side levels are numbered from just after this."""


class Chapter(NamedTuple):
    town: Message
    idea: Message
    advice: Message


CHAPTERS = (
    Chapter(
        Message("Alexandria"),
        Message("Make thirteen"),
        Message("Pair free cards that add up to 13. A king goes alone, and a cleared row brings a bonus."),
    ),
    Chapter(
        Message("Tanis"),
        Message("Look before you take"),
        Message("The stock comes round as often as you like. Go through it once, and learn what it holds."),
    ),
    Chapter(
        Message("Heliopolis"),
        Message("The pyramid comes first"),
        Message("The stock and the waste now pair with each other, but spare cards may be needed later."),
    ),
    Chapter(
        Message("Giza Plateau"),
        Message("Count the ranks"),
        Message("There are four of each rank. Before you pair a 6 and a 7, find partners for the other six."),
    ),
    Chapter(
        Message("Memphis"),
        Message("Choose what to uncover"),
        Message("With three wastes there is often a choice. Take the pair that frees the most."),
    ),
    Chapter(
        Message("Faiyum"),
        Message("Keep a partner back"),
        Message("A card high in the pyramid needs a partner at the end. Do not spend the last one early."),
    ),
    Chapter(
        Message("Amarna"),
        Message("Use the waste’s order"),
        Message("Cards come three at a time. Each that you take changes which show on the next pass."),
    ),
    Chapter(
        Message("Abydos"),
        Message("Open the narrow way"),
        Message("When few cards are free, each counts. Free more of them before you tidy the stock."),
    ),
    Chapter(
        Message("Thebes"),
        Message("Make every pass count"),
        Message("With few passes, a card that you draw past may never return. Use the waste while it shows."),
    ),
    Chapter(
        Message("Edfu"),
        Message("Play the odds"),
        Message("Covered cards lie face down. Turn up as many as you can, and count what is still unseen."),
    ),
    Chapter(
        Message("Aswan"),
        Message("Save the reserve"),
        Message("A card that waits face up is worth more than one that passes by. Spend it last."),
    ),
    Chapter(
        Message("Abu Simbel"),
        Message("Everything at once"),
        Message("Our best bot often fails here. Use all that you have learned, and what each try shows you."),
    ),
)


@cache
def shipped_levels() -> list[dict[str, Any]]:
    """Each is a `Level` as JSON, with its `id` and `chapter`. Both count from 1."""
    return list(json.loads((files("khufu.coach") / "data" / "journey.json").read_bytes()))


@cache
def side_levels() -> list[dict[str, Any]]:
    """Optional ones beside their chapters, in the same form. They open no level, and no level needs them."""
    return list(json.loads((files("khufu.coach") / "data" / "side_levels.json").read_bytes()))


def level(number: int) -> Level | None:
    levels, at = (side_levels(), number - SIDE) if number > SIDE else (shipped_levels(), number)
    return Level.from_json(levels[at - 1]) if 1 <= at <= len(levels) else None
