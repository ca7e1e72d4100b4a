"""A download reads its moves straight from the log, and must agree with playing that log back."""

import json
import random
from contextlib import closing, suppress

import pytest
from sqlalchemy import Engine, delete, event, update

from khufu import Deal
from khufu.app import FEATURES
from khufu.common.refusals import RefusalError, StorageError
from khufu.engine.messages import ENGLISH
from khufu.features.accounts import download
from khufu.features.stats import export
from khufu.features.stats.history import history_of
from khufu.server.identity import Viewer
from khufu.server.preferences import Preferences
from khufu.store import logs, schema
from khufu.store.database import Database
from khufu.tables import commands
from khufu.tables.log import facts
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.views import round_view
from tests.support.archive import Alone, store_copies
from tests.support.loops import run_async
from tests.tables.harness import Harness

LONG_AFTER = 2**42
"""When every daily deal here has closed."""


@pytest.fixture
def database(url):
    with closing(Database.open(url)) as opened:
        yield opened


def keep(database, played, *codes, member=SOLO_MEMBER):
    with database.transaction() as connection:
        store_copies(connection, played, codes, "me", member)


def parts_of_download(database):
    viewer = Viewer("me", "", None, Preferences(), False, "", ENGLISH)

    async def read():
        return [part async for part in await download.document(FEATURES, database, viewer, LONG_AFTER)]

    return run_async(read())


def downloaded(database):
    """Each game's deal and moves by its code and round, once they have been checked against a replay."""
    found = {}
    for game in json.loads(b"".join(parts_of_download(database)))["games"]:
        member = SOLO_MEMBER if game["mode"] == "solo" else "me"
        with database.transaction() as connection:
            round_ = logs.load_round(connection, game["code"], game["round"]).table.round
        assert game["deal"] == round_view(round_, member, {}, LONG_AFTER)["deal"]
        assert game["history"] == [str(step.move) for step in round_.board_of(member).steps]
        found[game["code"], game["round"]] = game["deal"], game["history"]
    return found


def any_move(table, person, chance):
    if legal := table.round.board_of(person).position.legal_moves:
        table.play(person, str(chance.choice(legal)))


def test_games_alone_come_with_the_moves_that_stand_after_undo_redo_and_restart(database):
    chance = random.Random(1)
    others = [(commands.Undo, {}), (commands.Undo, {"steps": 3}), *[(commands.Redo, {})] * 3]
    others += [(commands.Restart, {}), (commands.GiveUp, {})]
    for number in range(1, 19):
        # A deal that was typed in has no number.
        game = Alone(
            number if number % 2 else Deal(Deal.numbered(number).cards), ("pyramid", "giza")[number > 12]
        )
        any_move(game, SOLO_MEMBER, chance)
        for _ in range(40):
            kind, options = chance.choice(others)
            with suppress(RefusalError):
                if chance.random() < 0.5:
                    any_move(game, SOLO_MEMBER, chance)
                else:
                    game.do(SOLO_MEMBER, game.on_board(SOLO_MEMBER, kind, **options))
        if number % 3 == 0:
            game.do(SOLO_MEMBER, commands.SetAside())
        keep(database, game, f"game {number}")
    games = downloaded(database)
    assert len(games) == 18
    assert (games["game 1", 1][0], games["game 2", 1][0]) == (1, str(Deal.numbered(2)))


@pytest.mark.parametrize("boards_at_once", [1, 200])
def test_each_round_among_friends_comes_with_its_own_deal_and_board(database, monkeypatch, boards_at_once):
    monkeypatch.setattr(download, "_BOARDS_AT_ONCE", boards_at_once)
    chance = random.Random(2)
    for mode in ("race", "together"):
        table = Harness("me", "rival", mode=mode, time_limit=120)
        table.add_bots(1)
        for deal in range(1, 5):
            table.start(deal)
            for person in ("me", "rival") * 6:
                with suppress(RefusalError):
                    any_move(table, person, chance)
            if deal < 4:
                table.wait_for_the_end()
        keep(database, table, mode, member="me")
    games = downloaded(database)
    # The fourth rounds are still in play, so their deals are secret.
    assert {key: deal for key, (deal, _) in games.items()} == {
        (mode, number): str(Deal.numbered(number)) for mode in ("race", "together") for number in (1, 2, 3)
    }
    assert len(games["race", 1][1]) == 6 < len(games["together", 1][1])


def test_a_ranked_deal_is_given_only_once_its_game_is_over(database):
    deal = Deal(Deal.numbered(5).cards)
    for code in ("in play", "set aside", "over"):
        game = Alone(deal, daily="2027-01-01", ranked=True)
        game.play(SOLO_MEMBER, "draw")
        if code == "set aside":
            game.do(SOLO_MEMBER, commands.SetAside())
        elif code == "over":
            game.give_up(SOLO_MEMBER)
        keep(database, game, code)
    assert downloaded(database) == {
        ("in play", 1): (None, ["draw"]),
        ("set aside", 1): (None, ["draw"]),
        ("over", 1): (str(deal), ["draw"]),
    }


def given_up():
    game = Alone()
    game.play(SOLO_MEMBER, "draw")
    game.give_up(SOLO_MEMBER)
    return game


def test_a_thousand_games_take_a_few_statements_and_come_in_parts(database):
    statements = []

    def note(*call):
        statements.append(call[2])

    event.listen(Engine, "before_cursor_execute", note)
    try:
        parts_of_download(database)
        without_games = sum(not statement.startswith("SET ") for statement in statements)
        keep(database, given_up(), *map(str, range(1_000)))
        statements.clear()
        parts = parts_of_download(database)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert [game["history"] for game in json.loads(b"".join(parts))["games"]] == [["draw"]] * 1_000
    assert 5 < sum(not statement.startswith("SET ") for statement in statements) - without_games <= 10
    assert max(map(len, parts)) < sum(map(len, parts)) / 4


def test_a_game_deleted_meanwhile_has_no_moves_and_a_newer_log_is_refused(database):
    keep(database, given_up(), "a")
    with database.transaction() as connection:
        games = history_of(connection, "me").games
        connection.execute(update(schema.log).values(format=facts.FORMAT + 1))
        with pytest.raises(StorageError, match="newer release"):
            export.deals_and_moves(connection, games)
        connection.execute(delete(schema.log))
        assert export.deals_and_moves(connection, games) == [{}]
