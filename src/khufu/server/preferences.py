"""What a player can set, with the defaults."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from khufu.common.user_text import Nickname
from khufu.engine import Rules
from khufu.tables.model import DealChoice

Theme = Literal["night", "day", "oasis", "contrast"]
HouseRules = dict[str, dict[str, Any]]


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    nickname: Nickname = ""
    """It only fills in the name at the next door: that of a table, an event or a challenge."""
    public_name: Nickname = ""
    """What strangers see: on leaderboards, in Race now and on its recordings."""
    language: str = ""
    """A language's code, or nothing to follow the browser."""
    theme: Theme = "night"
    scenery: int = Field(0, ge=0, le=12)
    """The chapter of the Journey whose scenery is behind every page, or 0 for the theme's own."""
    card_back: Literal[0, 3, 6, 9, 12] = 0
    """The same, among the chapters that have a card back."""
    text_size: Literal[100, 115, 130] = 100
    """In percent."""
    four_colour: bool = False
    large_ranks: bool = False
    left_handed: bool = False
    sound: bool = False
    animation: Literal["normal", "fast", "slow", "off"] = "normal"
    light_partners: bool = True
    auto_kings: bool = False
    hide_score: bool = False
    counting: Literal["usual", "score", "points"] = "usual"
    deals: DealChoice = "winnable"
    live_verdict: bool = False
    house_rules: HouseRules = {}
    """By game: those that the player chose. Rules that came with a link are never kept here."""

    @field_validator("house_rules")
    @classmethod
    def _checked(cls, chosen: HouseRules) -> HouseRules:
        return {game: dict(Rules.named(game, **house).house_rules) for game, house in chosen.items()}

    @classmethod
    def stored(cls, values: dict[str, Any]) -> "Preferences":
        """Stored values were checked on their way in."""
        return cls.model_construct(**values)
