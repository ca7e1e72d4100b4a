"""`khufu read`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from khufu.cli.options import JsonOption, rules_from
from khufu.cli.output import CommandError, say, say_json, warn
from khufu.engine import DEFAULT_GAME
from khufu.pictures import MAX_BYTES, PictureError, bytes_at, read_picture


def read(
    picture: Annotated[str, typer.Argument(metavar="PICTURE", help="A screenshot. - reads standard input.")],
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="The game that it shows.", show_default="the one that fits"
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Read a screenshot of a Pyramid game, and print it as a typed position for `khufu solve`."""
    rules = None if game is None else rules_from(game)
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if picture == "-" else bytes_at(picture)
        reading = read_picture(data, rules)
    except OSError as error:
        cause = "It is a folder" if Path(picture).is_dir() else error.strerror
        raise CommandError(f"Cannot read {picture}: {cause}.") from None
    except PictureError as error:
        raise CommandError(f"{'Standard input' if picture == '-' else picture}: {error}") from None
    if as_json:
        say_json({"position": reading.position, **asdict(reading)})
        return
    say(reading.position)
    if game is None and reading.game != DEFAULT_GAME:
        warn(f"khufu: Solve this with --game {reading.game}.")
    if reading.doubts:
        warn(f"khufu: {reading.doubts}")
