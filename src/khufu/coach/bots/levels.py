"""The three levels of bot behind one function, and games played by them or by anyone's own."""

from collections.abc import Callable
from traceback import extract_tb

from khufu.coach.bots.expert import expert_move
from khufu.coach.bots.simple import casual_move, steady_move
from khufu.coach.bots.student import student_move
from khufu.engine import REDEAL, Game, IllegalMoveError, MalformedMoveError, Move, View

LEVELS = ("casual", "steady", "expert")
"""From the weakest to the strongest."""
BOTS = (*LEVELS, "student")
"""The student takes no seat at a table. It shows what the named ideas are worth."""
_MOST_IDLE_PASSES = 100

Bot = str | Callable[[View], Move | str | None]
"""One of `BOTS`, or a function that chooses a move."""


class BotError(RuntimeError):
    """Someone's bot raised an error or made no legal move. The message shows the deal and the position."""


def choose_move(view: View, level: str, *, seed: int = 0, effort: float = 1.0) -> Move | None:
    """A bot's move, or None when the game is over or it gives up because there is nothing more to gain.

    The same arguments always give the same move, and following the moves always comes to an end.
    `effort`, above 0 and at most 1, scales the expert's budget of nodes.
    """
    if level not in BOTS:
        raise ValueError(f"There is no bot called {level!r}. The bots are {', '.join(BOTS)}.")
    if not 0 < effort <= 1:
        raise ValueError(f"A bot's effort is above 0 and at most 1, not {effort!r}.")
    position = view.imagine()
    if position.over or position.stuck:
        return None
    if level == "casual":
        return casual_move(position, seed)
    if level == "student":
        return student_move(position)
    return steady_move(position) if level == "steady" else expert_move(view, seed, effort)


def play_out(game: Game, bot: Bot, *, seed: int = 0, effort: float = 1.0) -> Game:
    """Let a bot play `game` from where it stands until it ends or the bot gives up, and return it.

    `seed` and `effort` are for the levels. A function gives up by returning None, or by going through the
    stock a hundred times without taking a card. If it raises or breaks the rules, this raises `BotError`.
    """
    if isinstance(bot, str):
        while move := choose_move(game.view, bot, seed=seed, effort=effort):
            game.play(move)
    elif callable(bot):
        _let_play(game, bot)
    else:
        raise TypeError(f"A bot is a level's name, or a function from a View to a Move, not {bot!r}.")
    return game


def _let_play(game: Game, bot: Callable[[View], Move | str | None]) -> None:
    idle_passes = 0
    while not game.over and idle_passes < _MOST_IDLE_PASSES:
        try:
            move = bot(game.view)
        except Exception as error:
            origin = extract_tb(error.__traceback__)[-1]
            fault = f"raised {type(error).__name__}: {error} ({origin.filename}, line {origin.lineno})"
            raise _blame(game, fault) from error
        if move is None:
            return
        if not isinstance(move, Move | str):
            raise _blame(game, f"returned {move!r}, which is not a move")
        try:
            game.play(move)
        except (IllegalMoveError, MalformedMoveError) as error:
            raise _blame(game, f"played {move}: {error}") from None
        idle_passes = 0 if game.moves[-1].cards else idle_passes + (game.moves[-1] == REDEAL)


def _blame(game: Game, fault: str) -> BotError:
    where = f"{game.rules.name}, deal {game.deal.number or game.deal}, move {len(game.moves) + 1}"
    return BotError(f"In {where}, the bot {fault}\n\n{game.view}")
