"""Each plain game's winnable deals in steps, from the gentlest to the hardest."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from khufu.coach.dealing.grades import GRADES, graded_numbers


class Step(NamedTuple):
    """The steps below Easy have no grade."""

    grade: str | None
    numbers: list[int]


def ladder_of(game: str) -> list[Step]:
    shipped = _shipped()[game]
    steps = [Step(None, numbers) for numbers in shipped["gentle"]]
    for grade in GRADES:
        easier = shipped["easier_half"].get(grade, [])
        harder = sorted(set(graded_numbers(game, grade)) - set(easier))
        steps += [Step(grade, numbers) for numbers in (easier, harder) if numbers]
    return steps


@cache
def _shipped() -> Any:
    """scripts/make_ladders.py writes it."""
    return json.loads((files("khufu.coach") / "data" / "ladders.json").read_bytes())
