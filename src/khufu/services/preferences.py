"""What a player can set, with the defaults."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from khufu.live.user_text import Nickname
from khufu.tables.model import DealChoice


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    nickname: Nickname = ""
    theme: Literal["night", "day", "oasis", "contrast"] = "night"
    four_colour: bool = False
    large_ranks: bool = False
    left_handed: bool = False
    sound: bool = False
    animation: Literal["normal", "fast", "slow", "off"] = "normal"
    light_partners: bool = True
    auto_kings: bool = False
    hide_score: bool = False
    deals: DealChoice = "any"
    live_verdict: bool = False

    @classmethod
    def stored(cls, values: dict[str, Any]) -> "Preferences":
        """Stored values were checked on their way in."""
        return cls.model_construct(**values)
