"""What a release stored opens in every later one. The dumps in released/ are never changed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import accounts
from tests.support.server import Server

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))


def trimmed_like(kept, answer):
    """Later releases may add fields."""
    if isinstance(kept, dict):
        return {name: trimmed_like(value, answer[name]) for name, value in kept.items()}
    if isinstance(kept, list):
        return [trimmed_like(*pair) for pair in zip(kept, answer, strict=True)]
    return answer


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_gives_the_same_answers_and_play_goes_on(dump, tmp_path, new_player):
    with closing(sqlite3.connect(tmp_path / "khufu.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    answers = json.loads(dump.with_suffix(".json").read_bytes())

    with Server(tmp_path) as server:
        player = accounts.sign_in(new_player(server), {"username": "keeper"})
        for path, kept in answers.items():
            assert trimmed_like(kept, player.http.get(path).json()) == kept, path
        assert player.boot("/")["preferences"]["theme"] == "day"
        tab = player.visit("/play/giza")
        assert tab.board["future"]
        tab.do("redo")
        assert tab.board["moves"] == 3
