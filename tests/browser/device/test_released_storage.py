"""What each release left in a browser opens whole. The samples in released/ are never changed."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.journeying import LEVELS, board_of
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, page_of, play, tap, wait_until, wait_until_stored
from tests.support import accounts, tries
from tests.support.accounts import history

SAMPLES = Path(__file__).parents[1] / "released"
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


def browser_with(open_page, player, name, **options):
    kept = json.loads((SAMPLES / name).read_text())
    page = page_of(open_page, player, "/healthz", size=PHONE, **options)
    page.evaluate(_RESTORE, kept["database"])
    page.evaluate("kept => Object.assign(localStorage, kept)", kept["localStorage"])
    return page


def test_games_open_and_a_faulty_log_holds_up_no_other(open_page, new_player):
    """The sample has a game in progress, one set aside, a lost one, and one that does not replay."""
    player = new_player()
    page = browser_with(open_page, player, "1.json")
    page.goto("/")
    expect(page.locator("#score")).to_have_text("4")
    expect(page.locator("html")).to_have_attribute("data-theme", "day")
    wait_until_stored(page)
    outcomes = {game["deal"]: game["outcome"] for game in history(player)}
    assert outcomes == {1: "playing", 2: "left", 3: "gave_up"}
    tap(button(page, "Some games are not yet saved to the server"))
    page.wait_for_function("() => toastsSeen.some((text) => text.includes('not a pair'))")


def test_a_guests_progress_opens_and_joins_an_account(open_page, new_player):
    """The sample has stars at levels 1 and 2, a try at level 3, and a run that was not sent."""
    player = new_player()
    accounts.sign_up(player)
    page = page_of(open_page, player, "/healthz")
    text = (SAMPLES / "progress/1.json").read_text()
    page.evaluate("text => localStorage.setItem('khufu.progress:guest', text)", text)
    page.goto("/journey?level=3")
    assert_painted(page, board_of(LEVELS[2], ["8s+5h", "3s+Td"]))
    wait_until(page, lambda: tries.records(player)["stars"] == {"1": 3, "2": 2}, "Stars were lost.")
    wait_until_stored(page)
    assert [run["points"] for run in tries.records(player)["best_runs"]] == [5]
    assert "progress" not in page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.parametrize("sample", ["1-with-progress.json", "2.json"])
def test_unsent_games_stars_and_a_run_under_way_are_all_there(open_page, new_player, sample):
    """scripts/check_upgrade.py wrote these, from a browser that had played with no server."""
    player = new_player()
    page = browser_with(open_page, player, sample)
    page.goto("/run/pyramid?passes=2")
    expect(page.locator("#spare-deals")).to_have_text("1 spare deal")
    expect(page.locator("#counter")).to_be_visible()
    assert page.locator("#progress").inner_text() != "0 points"
    page.goto("/journey?level=2")
    assert_painted(page, board_of(LEVELS[1], LEVELS[1]["proof"][0][:3]))
    tap(page.locator("#way-out"))
    expect(page.locator("#star-total")).to_have_text("3 of 360")
    page.goto("/play/pyramid")
    game = Game("pyramid", Deal.numbered(1))
    for move in ("3c+Ts", "As+Qh", "draw"):
        game.play(move)
    play(page, "draw")
    assert_painted(page, game)
    expect(page.locator("#lesson")).to_be_hidden()
    wait_until_stored(page)
    assert tries.records(player)["stars"] == {"1": 3}
    assert sorted(game["outcome"] for game in history(player)) == ["playing"] * 3 + ["won"]


def test_moves_that_a_release_had_not_sent_join_their_game(open_page, new_player):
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


def test_a_browser_from_before_offline_play_keeps_its_mutes_its_lesson_and_its_unanswered_words(
    open_page, new_player
):
    """That release kept plain text under names without an owner, and unanswered commands for each tab."""
    player = new_player()
    code = player.new_table()
    player.sit(code, "Ann")
    loud = new_player().sit(code, "Bo")
    loud.do("say", text="Muted words")
    page = page_of(open_page, player, "/healthz")
    lasting = {"khufu.lesson": "learnt", "khufu.muted": f"{code}/{loud.view['you']}"}
    unanswered = json.dumps([{"type": "say", "text": "Typed before the upgrade", "id": "0123456789abcdef"}])
    page.evaluate("kept => Object.assign(localStorage, kept)", lasting)
    page.evaluate(
        "([key, text]) => sessionStorage.setItem(key, text)", [f"khufu.pending:/ws/{code}", unanswered]
    )
    page.goto(f"/t/{code}")
    expect(page.locator("#chat-lines .chat-said p").filter(visible=True)).to_have_text(
        ["Typed before the upgrade"]
    )
    page.goto("/play/pyramid")
    expect(page.locator("[data-card]")).to_have_count(28)
    expect(page.locator("#lesson")).to_be_hidden()
