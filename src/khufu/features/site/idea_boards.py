"""The ideas on a game's rules page, each with a board from real play that shows it."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from khufu.coach.ideas import Idea, Reason, Worth, ideas_for, measured_worth, why_better
from khufu.engine import GAMES, Deal, Game, Move, Position, View
from khufu.features.site.rules_diagram import Picture, draw_choice


class Example(NamedTuple):
    """Where `moves` leave the numbered `deal`, `better` follows an idea and `worse` goes against it."""

    game: str
    deal: int
    moves: str
    better: str
    worse: str

    @property
    def choice(self) -> tuple[Position, Move, Move]:
        game = Game(self.game, Deal.numbered(self.deal))
        for move in self.moves.split():
            game.play(move)
        return game.position, Move.parse(self.better), Move.parse(self.worse)


class Taught(NamedTuple):
    idea: Idea
    worth: Worth | None
    example: Example
    picture: Picture
    reason: Reason | None


@cache
def taught_in(game: str) -> list[Taught]:
    """`scripts/find_idea_boards.py` writes the examples."""
    shipped = json.loads((files("khufu.features.site") / "data" / "idea_boards.json").read_bytes())[game]
    worth, taught = measured_worth(game), []
    for idea in ideas_for(GAMES[game]):
        example = Example(game, *shipped[idea.id])
        position, better, worse = example.choice
        reason = why_better(View.of(position).imagine(), better, worse)
        taught.append(Taught(idea, worth.get(idea.id), example, draw_choice(position, better, worse), reason))
    return taught
