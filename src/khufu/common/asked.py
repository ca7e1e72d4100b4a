"""The parts that requests share, and rules as a link gives them, such as `?passes=2&clear_all=1`."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from khufu.engine import DEFAULT_GAME, HOUSE_RULES, Rules
from khufu.engine.notation import plain

Id = Annotated[str, Field(min_length=1, max_length=40, pattern=r"^[ -~]+$")]
House = Annotated[dict[str, bool | int | str | None], Field(default_factory=dict)]
MoveText = Annotated[str, Field(max_length=20)]
_SWITCHES = {"1": True, "true": True, "on": True, "0": False, "false": False, "off": False}
_COUNTS = {"1": 1, "2": 2, "3": 3}


class Strict(BaseModel):
    """A request's body, or a socket's message. Nothing in it is converted from another type."""

    model_config = ConfigDict(strict=True)


class ChosenRules(Strict):
    game: str = DEFAULT_GAME
    house: House = Field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return Rules.named(self.game, **self.house)


def rules_in(game: str, query: Mapping[str, str]) -> Rules:
    house = {
        rule: (_COUNTS if rule in ("passes", "draw") else _SWITCHES).get(text.lower(), text.lower())
        for rule in HOUSE_RULES
        if (text := plain(query.get(rule, "")))
    }
    return Rules.named(game, **house)
