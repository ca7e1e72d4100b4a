"""The device's store and its exchange with the server, in a real IndexedDB."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, in_modules, page_of, play, wait_until_stored
from tests.support.accounts import history
from tests.support.uploads import stored_log

HERE = Path(__file__).parent
ON_THE_BOARD = ("move", "undo", "redo", "restart", "give_up")
_RESTORE = """async ({ version, stores }) => {
    const opening = indexedDB.open("khufu", version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const index of Object.entries(indexes)) store.createIndex(...index);
            for (const record of records) store.put(record);
        }
    };
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    opening.result.close();
}"""


def chain_of(game):
    return [action["id"] for action in game["log"] if action["type"] in ON_THE_BOARD]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_tabs_and_devices_on_a_bad_connection_end_up_agreeing_with_no_move_lost(
    server, open_page, new_player, seed
):
    player = new_player()
    page = page_of(open_page, player, "/")
    modules = ["boot", "api", "engine/position"]
    modules += [f"session/{name}" for name in ("game-store", "sync", "device-session", "kept-game")]
    played = in_modules(page, modules, (HERE / "mixed_play.js").read_text() + "\n", seed)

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


@pytest.mark.parametrize("sample", sorted(HERE.glob("released/*.json")), ids=lambda path: path.stem)
def test_what_a_release_stored_opens_whole_and_a_faulty_log_holds_up_no_other(open_page, new_player, sample):
    """Each sample has a game in progress, one set aside, a lost one, and one that does not replay."""
    player, kept = new_player(), json.loads(sample.read_text())
    page = page_of(open_page, player, "/healthz", size=PHONE)
    page.evaluate(_RESTORE, kept["database"])
    page.evaluate("kept => Object.assign(localStorage, kept)", kept["localStorage"])
    page.goto("/")
    expect(page.locator("#score")).to_have_text("4")
    expect(page.locator("html")).to_have_attribute("data-theme", "day")
    wait_until_stored(page)
    assert {game["deal"]: game["outcome"] for game in history(player)} == {
        1: "playing",
        2: "left",
        3: "gave_up",
    }
    button(page, "Some games are not yet saved to the server").click()
    expect(page.locator(".toast")).to_contain_text("not a pair")


def test_without_indexeddb_play_goes_on_and_reaches_the_server(open_page, new_player):
    player = new_player()
    page = page_of(open_page, player, "/healthz")
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto("/play/pyramid?deal=1")
    play(page, "3c+Ts draw")
    expect(page.locator(".toast")).to_contain_text("will not store games")
    wait_until_stored(page)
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
    # A transaction that lasts as long as the page keeps the moves' own from starting.
    page.evaluate("""() => new Promise((begun) => {
        indexedDB.open("khufu").onsuccess = ({ target }) => {
            const games = target.result.transaction("games", "readwrite").objectStore("games");
            const askAgain = () => { games.count().onsuccess = askAgain };
            begun(askAgain());
        };
    })""")
    play(page, "draw draw")
    if next_page == "back":
        # To a page that the browser had kept, which loads nothing anew.
        page.goto("/robots.txt")
        earlier.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
        (page := earlier).wait_for_function("!JSON.parse(localStorage['khufu.player']).unwritten")
    else:
        page.goto(next_page)
    in_modules(page, ["device"], "({ exchange }) => exchange()")
    assert [game["moves"] for game in history(player)] == [3]


def test_a_page_kept_for_the_back_button_holds_no_transaction_and_writes_on_return(open_page):
    leave_and_return = """async ({ store, GameStore, newGame }) => {
        const next = new GameStore();
        const game = newGame({ owner: "other", game: "pyramid", house: {}, deal: 1 });
        const name = { key: game.key };
        let faulty = false;
        store.whenFaulty.then(() => { faulty = true });
        await store.get(name);
        const writing = store.change(name, () => game);
        for (let turn = 0; turn < 5; turn++) await null;
        dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
        const meanwhile = await next.get(name);
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        await writing;
        return [meanwhile?.deal, (await next.get(name))?.deal, faulty];
    }"""
    modules = ["device", "session/game-store", "session/kept-game"]
    assert in_modules(open_page("/"), modules, leave_and_return) == [None, 1, False]


def test_moves_that_the_last_release_had_not_sent_join_their_game(open_page, new_player):
    player = new_player()
    tab = player.new_game(deal=1)
    tab.play("3c+Ts")
    last = tab.board["last"]
    pending = [
        {"type": "move", "move": "3c+Ts", "id": last, "after": None, "round": 1, "ms": 0},
        {"type": "move", "move": "As+Qh", "id": "a-b-c", "after": last, "round": 1, "ms": 900},
        {"type": "pause", "id": "d-e-f", "ms": 1000},
    ]
    page = page_of(open_page, player, "/healthz")
    page.evaluate(
        "kept => Object.assign(sessionStorage, kept)",
        {f"khufu.pending:/ws/{tab.view['code']}": json.dumps(pending)},
    )
    page.goto("/")
    expect(page.locator("#score")).to_have_text("4")
    tab.until(lambda: tab.board["history"] == ["3c+Ts", "As+Qh"])
    assert page.evaluate("sessionStorage.length") == 0
