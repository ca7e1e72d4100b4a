"""`khufu serve`: the web server."""

import os
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from khufu.cli.output import CommandError, say

if TYPE_CHECKING:
    from khufu.server.run import Surroundings
    from khufu.server.settings import Settings


def serve(
    host: Annotated[str, typer.Option(help="Use 0.0.0.0 to let friends on your network in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free port.")] = 8013,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Serve the game, and open it in your browser."""
    from khufu.server.run import Surroundings

    run_server(host, port, Surroundings(), open_browser=not no_browser)


def run_server(host: str, port: int, surroundings: "Surroundings", *, open_browser: bool) -> None:
    from khufu.app import FEATURES
    from khufu.server import listening, run

    def announce(reach: listening.Reach) -> None:
        say(f"Khufu is ready at {reach.url}  (Ctrl-C stops it)")
        if reach.others:
            say("If friends cannot open that, try this computer's address on another network:")
        for other in reach.others:
            say(f"  {other.url}  ({other.adapter})")
        if open_browser:
            _open_browser(reach.url)

    settings = read_settings()
    try:
        run.run(FEATURES, settings, listening.listen(host, port), announce, surroundings)
    except listening.ListenError as error:
        raise CommandError(str(error)) from None


def read_settings() -> "Settings":
    from pydantic import ValidationError

    from khufu.server.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        raise CommandError(f"KHUFU_{str(problem['loc'][0]).upper()}: {cause}.") from None


def _open_browser(url: str) -> None:
    import webbrowser

    # Without a screen, a text browser would take over the terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
