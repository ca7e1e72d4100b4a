"""The part of a request's body that names a game."""

from pydantic import BaseModel, ConfigDict

from khufu.engine import DEFAULT_GAME, Rules
from khufu.live.incoming import House


class ChosenRules(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str = DEFAULT_GAME
    house: House = {}

    @property
    def rules(self) -> Rules:
        return Rules.named(self.game, **self.house)
