"""The three levels of bot, behind one function."""

from khufu import solver
from khufu.coach.casual import casual_move
from khufu.coach.expert import expert_move
from khufu.coach.grades import fair_wins
from khufu.coach.steady import steady_move
from khufu.engine import DEFAULT_GAME, Deal, Game, Move, View

LEVELS = ("casual", "steady", "expert")
"""From the weakest to the strongest."""


def choose_move(view: View, level: str, *, seed: int = 0, effort: float = 1.0) -> Move | None:
    """A bot's move, or None when the game is over or it gives up because there is nothing more to gain.

    The same arguments always give the same move, and following the moves always comes to an end.
    `effort`, above 0 and at most 1, scales the expert's budget of nodes.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no bot called {level!r}. The levels are {', '.join(LEVELS)}.")
    if not 0 < effort <= 1:
        raise ValueError(f"A bot's effort is above 0 and at most 1, not {effort!r}.")
    position = view.imagine()
    if position.over or position.stuck:
        return None
    if level == "casual":
        return casual_move(position, seed)
    return steady_move(position) if level == "steady" else expert_move(view, seed, effort)


def play_out(game: Game, level: str, *, seed: int = 0, effort: float = 1.0) -> Game:
    """Let a bot play `game` from where it stands until it ends or the bot gives up, and return it."""
    while move := choose_move(View.of(game.position), level, seed=seed, effort=effort):
        game.play(move)
    return game


def warm_up() -> None:
    """Compile the solver's kernels and the coach's, or load them from the cache. It blocks."""
    from khufu.coach.guesses import Guesser

    solver.warm_up()
    position = Game(DEFAULT_GAME, Deal.numbered(1)).position
    guesser = Guesser(View.of(position), seed=0, to_win=True)
    guesser.play([guesser.standing_still], guesses=1, glance=1)
    fair_wins(position.rules, position.deal)
