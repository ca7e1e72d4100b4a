"""The `khufu` command. Each subcommand imports what is heavy only when it runs."""

import os
import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from khufu.cli.autoplay import autoplay
from khufu.cli.database import admin, backup, reset_password, restore
from khufu.cli.deal import deal
from khufu.cli.odds import odds
from khufu.cli.output import CommandError, OutputClosedError, prepare_streams, say, warn
from khufu.cli.read import read
from khufu.cli.serve import serve
from khufu.cli.solve import solve
from khufu.coach import BotError
from khufu.common.refusals import StorageError
from khufu.engine import DealError, RulesError

# The statuses that a shell gives a command ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(deal)
app.command()(solve)
app.command()(read)
app.command()(autoplay)
app.command()(odds)
app.command()(backup)
app.command()(restore)
app.command()(reset_password)
app.command()(admin)


def _show_version(asked: bool) -> None:
    if asked:
        from khufu.version import VERSION

        say(f"khufu {VERSION}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def khufu(
    context: typer.Context,
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Pyramid and Pharaoh Solitaire. With no command, starts the game and opens it in your browser."""
    if context.invoked_subcommand is None:
        serve()


def main() -> NoReturn:
    prepare_streams()
    status = _run()
    if status == _INTERRUPTED:
        with suppress(OSError):
            warn("Stopped.")
    if status in (_INTERRUPTED, _PIPE_CLOSED):
        # A normal exit would wait for the searches still running, which cannot be interrupted.
        os._exit(status)
    sys.exit(status)


def _run() -> int:
    try:
        status: int | None = app(prog_name="khufu", standalone_mode=False)
    except (KeyboardInterrupt, typer.Abort):
        return _INTERRUPTED
    except OutputClosedError:
        return _PIPE_CLOSED
    except typer.TyperException as error:
        warn(f"khufu: {error.format_message()}")
        return error.exit_code
    except (BotError, CommandError, DealError, RulesError, StorageError) as error:
        warn(f"khufu: {error}")
        return 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        warn(f"khufu: Unexpected {type(error).__name__}: {error} (set PYTHONDEVMODE=1 to see where).")
        return 1
    return status or 0
