"""The device's store and its exchange with the server, in a real IndexedDB."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, cut_off, page_of, play, run_script, wait_until, wait_until_stored
from tests.support.accounts import history
from tests.support.tries import CHAIN
from tests.support.uploads import stored_log

HERE = Path(__file__).parent
# A transaction that lasts as long as its page keeps every other from starting.
_HOLD_THE_STORE = """() => new Promise((begun) => {
    indexedDB.open("khufu").onsuccess = ({ target }) => {
        const games = target.result.transaction("games", "readwrite").objectStore("games");
        const askAgain = () => { games.count().onsuccess = askAgain };
        begun(askAgain());
    };
})"""


def chain_of(game):
    return [action["id"] for action in game["log"] if action["type"] in CHAIN]


@pytest.mark.parametrize("seed", [1, 2])
def test_tabs_and_devices_on_a_bad_connection_end_up_agreeing_with_no_move_lost(
    server, open_page, new_player, seed
):
    player = new_player()
    page = page_of(open_page, player, "/")
    played = run_script(page, HERE / "mixed_play.js", seed)

    with closing(sqlite3.connect(server.database)) as database:
        one = played["devices"][0][0]["code"]
        owner = "SELECT player_id FROM members WHERE table_code = ?"
        owned = f"SELECT table_code FROM members WHERE player_id = ({owner})"
        stored = {code: stored_log(player, code) for (code,) in database.execute(owned, [one])}
    chains = [chain_of(game) for game in stored.values()]
    assert len(chains) > len({game["deal"] for game in stored.values()}), "no game went two ways"
    for made in played["chains"]:
        assert any(chain[: len(made)] == made for chain in chains), "a move was lost"
    for index, chain in enumerate(chains):
        copies = [other for other in chains[:index] + chains[index + 1 :] if other[: len(chain)] == chain]
        assert not (chain and copies), "a game counts twice"
    in_progress = {head["code"] for head in player.http.get("/api/logs").json()["games"]}
    for games in played["devices"]:
        assert {game["sending"] for game in games} == {"saved"}
        assert {
            game["code"] for game in games if game["place"] == "current" and not game["over"]
        } == in_progress
        for game in (game for game in games if game["code"] in in_progress):
            assert (chain_of(game), game["score"]) == (
                chain_of(stored[game["code"]]),
                stored[game["code"]]["score"],
            )


def test_without_indexeddb_play_goes_on_and_reaches_the_server(open_page, new_player):
    player = new_player()
    page = page_of(open_page, player, "/healthz")
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("/play/pyramid?deal=1")
    play(page, "3c+Ts draw")
    expect(page.locator(".toast")).to_contain_text("will not store games")
    wait_until(page, lambda: [game["moves"] for game in history(player)] == [2], "A move was lost.")
    page.add_init_script(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    page.goto("/")
    expect(page.locator("#score")).to_have_text("2")


@pytest.mark.parametrize("next_page", ["/", "/account", "back"])
def test_moves_made_as_the_page_closes_are_stored_by_the_next(open_page, new_player, next_page):
    player = new_player()
    page = page_of(open_page, player, "/play/pyramid?deal=1")
    if next_page == "back":
        (earlier := page.context.new_page()).goto("/play/giza")
    play(page, "3c+Ts")
    wait_until_stored(page)
    page.evaluate(_HOLD_THE_STORE)
    play(page, "draw draw")
    if next_page == "back":
        # To a page that the browser had kept, which loads nothing anew.
        page.goto("/robots.txt")
        earlier.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
        page = earlier
    else:
        page.goto(next_page)
    wait_until(page, lambda: [game["moves"] for game in history(player)] == [3], "A move was lost.")


def test_two_pages_that_close_with_unwritten_moves_keep_each_others(open_page, new_player):
    """As when Back is pressed just after a move, and the page left closes after the other has opened."""
    player = new_player()
    page = page_of(open_page, player, "/play/pyramid?deal=1")
    (other := page.context.new_page()).goto("/play/pharaoh?deal=1")
    (holder := page.context.new_page()).goto("/healthz")
    holder.evaluate(_HOLD_THE_STORE)
    play(page, "draw")
    page.goto("/robots.txt")
    page.goto("/rules", wait_until="load")
    play(other, "draw draw")
    other.goto("/robots.txt")
    holder.close()
    page.goto("/account")
    made = lambda: {game["game"]: game["moves"] for game in history(player)}  # noqa: E731
    wait_until(page, lambda: made() == {"pyramid": 1, "pharaoh": 2}, "A move was lost.")


def test_a_connection_that_the_browser_closes_is_opened_again(open_page):
    page = open_page("/healthz", size=PHONE, expected_errors="ERR_FAILED")
    page.add_init_script("""const { transaction } = IDBDatabase.prototype;
        IDBDatabase.prototype.transaction = function (...given) {
            window.connection = this;
            return transaction.apply(this, given);
        }""")
    cut_off(page, "/api/logs")
    page.goto("/play/pyramid?deal=1")
    for move in ("3c+Ts", "As+Qh"):
        page.evaluate("connection.close()")
        play(page, move)
    expect(page.locator("#unsaved")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    (other := page.context.new_page()).goto("/")
    expect(other.locator("#score")).to_have_text("4")


def test_a_page_kept_for_the_back_button_holds_no_transaction_and_writes_on_return(open_page):
    leave_and_return = """import { store } from "ui/device/exchange";
    import { GameStore } from "ui/device/game-store";
    import { newGame } from "ui/device/kept-game";
    export default async () => {
        const next = new GameStore();
        const game = newGame({ owner: "other", game: "pyramid", house: {}, deal: 1 });
        const name = { key: game.key };
        await store.get(name);
        const writing = store.change(name, () => game);
        for (let turn = 0; turn < 5; turn++) await null;
        dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
        const meanwhile = await next.get(name);
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        await writing;
        return [meanwhile?.deal, (await next.get(name))?.deal, store.faulty.value];
    }"""
    assert run_script(open_page("/"), leave_and_return) == [None, 1, False]
