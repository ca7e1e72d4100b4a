"""What each idea is worth, as `python -m benchmarks.ideas` measured it."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Worth(NamedTuple):
    """Of so many winnable `deals`, the student bot's wins with every idea, and without this one."""

    wins: int
    wins_without: int
    deals: int


@cache
def measured_worth(game: str) -> dict[str, Worth]:
    """By idea. It is empty for a game that was not measured."""
    counts = json.loads(files("khufu.coach").joinpath("data/ideas.json").read_bytes()).get(game)
    if not counts:
        return {}
    return {idea: Worth(counts["wins"], wins, counts["deals"]) for idea, wins in counts["without"].items()}
