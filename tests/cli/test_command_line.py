"""What every command shares: errors, streams, signals and start-up."""

import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
import typer

from khufu import Deal, View
from khufu.cli import app

KHUFU = [sys.executable, "-m", "khufu"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture
def many_deals(tmp_path):
    file = tmp_path / "deals.txt"
    file.write_text("\n".join(map(str, range(1, 5001))))
    return file


def test_version(khufu):
    assert khufu("--version") == (0, f"khufu {version('khufu-solitaire')}\n", "")


def test_the_library_page_lists_every_command():
    page = (Path(__file__).parents[2] / "docs/reference/library.md").read_text(encoding="utf-8")
    commands = typer.main.get_command(app).commands
    assert {"serve", "deal", "solve", "autoplay", "odds", "backup"} <= commands.keys()
    assert [name for name in commands if f"`khufu {name}" not in page] == []


def test_help_loads_nothing_heavy():
    run = subprocess.run([sys.executable, "-X", "importtime", *KHUFU[1:], "--help"], capture_output=True)
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert b"solve" in run.stdout
    assert "typer" in loaded
    assert not loaded & {"numba", "numpy", "fastapi", "uvicorn", "sqlalchemy"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["shuffle"], "No such command 'shuffle'"),
        (["solve", "1", "--fast"], "No such option: --fast"),
        (["solve"], "Give a deal number, the 52 cards, or --file"),
        (["solve", "1", "--file", "-"], "either a deal or --file"),
        (["solve", "1", "--best", "--shortest"], "either --best or --shortest"),
        (["solve", "1", "--points", "--rank", "A"], "only one of --best, --points and --rank"),
        (["solve", "1", "--need", "5"], "what --need counts"),
        (["solve", "1", "--rank", "14"], "--rank is A, 2 to 10"),
        (["solve", "1", "--game", "klondike"], "no game called 'klondike'"),
        (["solve", "1", "--passes", "9"], "passes is 1, 2, 3 or 'unlimited'"),
        (["solve", "1", "--game", "giza", "--passes", "2"], "Giza has no stock"),
        (["solve", "1", "--jobs", "0"], "--jobs"),
        (["solve", "0"], "from 1 to 2147483647"),
        (["solve", "7h", "8d"], "2 cards instead of 52"),
        (["solve", __file__], "is a file: read it with --file"),
        (["solve", "--file", "nowhere.txt"], "Cannot read nowhere.txt: No such file"),
        (["solve", "--file", "."], "It is a folder"),
        (["deal", "--file", "-"], "Standard input: There is no deal here"),
    ],
)
def test_an_error_is_one_line_on_standard_error(khufu, arguments, message):
    run = khufu(*arguments)
    assert (bool(run.status), run.out, run.err.count("\n")) == (True, "", 1)
    assert message in run.err


def test_a_fault_of_our_own_is_one_line_too(khufu, monkeypatch):
    monkeypatch.setattr(View, "from_reading", lambda *_: 1 / 0)
    run = khufu("solve", 1)
    assert (run.status, run.err.count("\n")) == (1, 1)
    assert "Unexpected ZeroDivisionError" in run.err


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_suits_become_letters_where_the_output_has_no_symbols(encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    board = subprocess.check_output([*KHUFU, "deal", "1", "--game", "pharaoh"], env=environment)
    assert board.isascii()
    assert Deal.parse(board) == Deal.numbered(1)


def test_a_closed_pipe_ends_quietly(many_deals):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*KHUFU, "deal", "--file", many_deals], **pipes) as process:
        assert process.stdout.readline().decode().strip() == str(Deal.numbered(1))
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_stops_cleanly(many_deals, tmp_path):
    screen, terminal = os.openpty()
    results = tmp_path / "results.jsonl"
    command = [*KHUFU, "solve", "--file", many_deals, "--shortest", "--json"]
    with (
        results.open("wb") as out,
        subprocess.Popen(
            command,
            stdout=out,
            stderr=terminal,
            env=os.environ | {"TERM": "xterm"},
        ) as process,
    ):
        os.close(terminal)
        try:
            shown = b""
            while not results.stat().st_size:
                shown += os.read(screen, 65536)
            process.send_signal(signal.SIGINT)
            while b"Stopped." not in shown:
                shown += os.read(screen, 65536)
            assert process.wait() == 130
        finally:
            process.kill()
            os.close(screen)

    assert b"/5000" in shown
    assert b"Traceback" not in shown
    assert shown.rfind(b"\x1b[?25h") > shown.rfind(b"\x1b[?25l"), "the cursor is left hidden"
    deals = [json.loads(line)["deal"] for line in results.read_text().splitlines()]
    assert deals == list(range(1, len(deals) + 1))
