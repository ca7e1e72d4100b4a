"""What a release stored opens in every later one. The dumps in released/ are never changed."""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import MetaData, insert, inspect, select, text

from khufu.common.days import day_of, zone_in
from khufu.common.refusals import StorageError
from khufu.store import logs, transfer
from khufu.store.database import Database
from khufu.store.migrate import alembic_config
from tests.support import accounts
from tests.support.days import FIRST, LAST, LOS_ANGELES, TOKYO, daily_of, go_to, move_to
from tests.support.servers.server import SteeredServer
from tests.support.stored import connected, contents, pack_all, query, stored_logs, wait_until_packed

DUMPS = sorted(Path(__file__).with_name("released").glob("*.sql"))


def trimmed_like(kept, answer):
    """Later releases may add fields. `waste` has gone, and only repeated the first of `wastes`."""
    if isinstance(kept, dict):
        return {name: trimmed_like(value, answer[name]) for name, value in kept.items() if name != "waste"}
    if isinstance(kept, list):
        return [trimmed_like(*pair) for pair in zip(kept, answer, strict=True)]
    return answer


def as_file(dump, file):
    file.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return file


def as_stored(url):
    """Every row, in whatever schema the database has."""
    with connected(url) as connection:
        (found := MetaData()).reflect(connection)
        return {table: connection.execute(select(table)).mappings().all() for table in found.sorted_tables}


def install(dump, url, tmp_path):
    """The database as its release left it."""
    if url.startswith("sqlite"):
        as_file(dump, Path(url.removeprefix("sqlite:///")))
        return
    with connected(url) as connection:
        command.upgrade(alembic_config(connection), dump.stem)
        for table, rows in as_stored(f"sqlite:///{as_file(dump, tmp_path / 'dump.db')}").items():
            if rows and table.name != "alembic_version":
                connection.execute(insert(table), rows)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_database_gives_the_same_answers_and_play_goes_on(dump, url, tmp_path, new_player):
    install(dump, url, tmp_path)
    answers = json.loads(dump.with_suffix(".json").read_bytes())
    made_at = max(game["started_at"] for game in answers["/api/history"]["games"]) / 1000

    with SteeredServer(tmp_path, database_url=url) as server:
        # To the day of the answers, which names a circle's game. The daily deal was no secret by then.
        server.step_wall_clock(made_at - time.time())
        server.advance(3 * 24 * 3600)
        wait_until_packed(server)
        player = accounts.sign_in(new_player(server), {"username": "keeper"})
        for path, kept in answers.items():
            assert trimmed_like(kept, player.http.get(path).json()) == trimmed_like(kept, kept), path
        assert player.boot("/")["preferences"]["theme"] == "day"
        tab = player.visit("/play/giza")
        assert tab.board["future"]
        tab.do("redo")
        assert tab.board["moves"] == 3
    assert ("Upgrading the database" in server.log.read_text()) == (dump != DUMPS[-1])


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_streak_and_calendar_are_kept_in_every_time_zone(dump, tmp_path, new_player):
    games = json.loads(dump.with_suffix(".json").read_bytes())["/api/history"]["games"]
    (day,) = {game["daily"] for game in games} - {None}
    as_file(dump, tmp_path / "khufu.db")

    with SteeredServer(tmp_path) as server:
        server.step_wall_clock((date.fromisoformat(day) - date.today()).days * 24 * 3600 - 48 * 3600)
        player = accounts.sign_in(new_player(server), {"username": "keeper"})
        # The last minutes in which its release called the streak unbroken.
        go_to(server, player, date.fromisoformat(day), 47.9)
        for zone in ("", FIRST, TOKYO, LOS_ANGELES, LAST):
            # Its other games count too, and in some zones they fall on the date next to the deal's.
            days = len({day, *(str(day_of(game["started_at"], zone_in(zone))) for game in games)})
            assert daily_of(move_to(player, zone))["streak"] == {"current": days, "best": days}, zone
            page = player.http.get("/daily", params={"day": day}).text
            assert len(re.findall(r'aria-label="[^"]*Pyramid played"', page)) == 1


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_released_backup_is_restored_with_every_value(dump, url, tmp_path):
    file = as_file(dump, tmp_path / "backup.db")
    with closing(Database(url)) as database:
        transfer.restore(file, database)
    restored = contents(url)
    for table, rows in as_stored(f"sqlite:///{file}").items():
        if table.name != "alembic_version":
            # A result's owner, which one release repeated, is its member's.
            names = [each.name for each in table.c if str(each) != "results.player_id"]
            kept = {tuple(getattr(row, name) for name in names) for row in restored[table.name]}
            assert kept == {tuple(row[name] for name in names) for row in rows}


@pytest.mark.parametrize("dump", DUMPS[:4], ids=lambda dump: dump.stem)
def test_the_logs_of_a_release_are_packed_after_the_upgrade_with_every_entry(dump, url, tmp_path):
    install(dump, url, tmp_path)
    Database.open(url).close()
    before = stored_logs(url)
    with connected(url) as connection:
        pack_all(connection)
    assert len(query(url, text("SELECT * FROM log"))) == len(before) < sum(map(len, before.values()))
    assert stored_logs(url) == before


def test_an_upgrade_that_fails_part_way_changes_nothing(url, tmp_path):
    install(DUMPS[0], url, tmp_path)
    with connected(url) as connection:
        connection.execute(text("CREATE INDEX ix_results_player ON chat (kind)"))
    with pytest.raises(StorageError, match=r"ix_results_player.* already exists"):
        Database.open(url)
    with connected(url) as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "0001"
        assert "player_id" not in [column["name"] for column in inspect(connection).get_columns("results")]


def test_the_tables_own_lines_that_were_stored_in_english_get_their_keys(url, tmp_path):
    install(DUMPS[0], url, tmp_path)
    with connected(url) as connection:
        made = {"table_code": "z4cr-7kzr-z9c8", "at": 0, "member": None}
        rows = [("result", "won round 12 with 28 of 28"), ("said", "sat down"), ("result", "Something else")]
        connection.execute(
            text("INSERT INTO chat VALUES (:table_code, :id, :at, :kind, :member, :text)"),
            [made | {"id": 9000 + n, "kind": kind, "text": words} for n, (kind, words) in enumerate(rows)],
        )
    with closing(Database.open(url)) as database, database.transaction() as connection:
        lines = [line[5:] for line in logs.chat_history(connection, made["table_code"])]
    assert lines[0] == ("seated", {})
    assert lines[-4:] == [
        ("ended_together", {"round": 2, "score": 0, "goal": 28}),
        ("won", {"round": 12, "score": 28, "goal": 28}),
        (None, {}),
        (None, {}),
    ]
