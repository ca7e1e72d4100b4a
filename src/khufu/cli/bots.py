"""`--bot`: one of our levels, or a function of the user's."""

import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated

import typer

from khufu.cli.output import CommandError
from khufu.coach import BOTS, Bot

BOT_HELP = f"One of {', '.join(BOTS)}, or your own as MODULE:FUNCTION."
SeedOption = Annotated[int, typer.Option("--seed", metavar="S", help="The same seed plays the same moves.")]


def bots_from(names: list[str]) -> dict[str, Bot]:
    """By name, with the levels first and in order."""
    for name in names:
        if ":" not in name and name.lower() not in BOTS:
            raise CommandError(
                f"There is no bot called {name!r}. The bots are {', '.join(BOTS)}. "
                "Name your own as MODULE:FUNCTION, such as mybot:play."
            )
    levels: dict[str, Bot] = {level: level for level in BOTS if level in map(str.lower, names)}
    return levels | {name: _own_bot(name) for name in names if ":" in name}


def jobs_for(bots: dict[str, Bot], jobs: int | None) -> int | None:
    """A function may remember things between moves, so it plays one game at a time unless told otherwise."""
    return jobs or (1 if any(map(callable, bots.values())) else None)


def _own_bot(name: str) -> Bot:
    module, _, function = name.partition(":")
    sys.path.insert(0, str(Path.cwd()))
    try:
        bot: Bot = resolve_name(f"{module.removesuffix('.py')}:{function}")
    except Exception as error:
        raise CommandError(f"Cannot load the bot {name}. {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise CommandError(f"{name} is not a function. Name a bot as MODULE:FUNCTION, such as mybot:play.")
    return bot
