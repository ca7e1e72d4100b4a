"""The Journey, the daily challenge and runs, as a player meets them."""

from pathlib import Path

from playwright.sync_api import expect

from khufu import Deal, Game, solve
from khufu.coach.journey import shipped_levels
from tests.browser.playing import PHONE, button, from_more, page_of, play
from tests.support import accounts
from tests.support.accessibility import violations

LEVELS = shipped_levels()
SAMPLE = Path(__file__).parent / "released" / "progress" / "1.json"


def begin(page):
    button(page.locator("#about"), "Play").click()


def in_ending(page, name):
    return button(page.locator("#ending"), name)


def play_proof(page, level, *, touch=False):
    for number, moves in enumerate(level["proof"]):
        if number:
            button(page.locator("#tools"), "Next board").click()
            if page.locator("#confirm[open]").count():
                page.locator("#confirm-yes").click()
            expect(button(page, "Undo")).to_be_disabled()
        play(page, moves, touch=touch)
    expect(page.locator("#ending-title")).to_have_text("Goal met!")


def stars_shown(page):
    return page.locator("#ending .stars .is-earned")


def test_the_first_chapter_is_played_offline_on_a_phone_and_its_stars_are_found_elsewhere(
    open_page, own_server, new_player
):
    player = new_player(own_server)
    account = accounts.sign_up(player)
    options = {"on": own_server, "expected_errors": "ERR_|Failed to load resource"}
    phone = page_of(open_page, player, "/", size=PHONE, touch=True, service_workers="allow", **options)
    phone.evaluate("navigator.serviceWorker.ready.then(() => true)")
    own_server.stop()
    phone.goto("/journey")
    phone.get_by_role("link", name="Play level 1").tap()
    begin(phone)
    for level in LEVELS[:10]:
        expect(phone.locator("#way-out")).to_have_text(f"Level {level['id']}")
        play_proof(phone, level, touch=True)
        expect(stars_shown(phone)).to_have_count(3)
        in_ending(phone, "Next level").tap()
    expect(phone.locator("#about-game")).to_have_text("Tut's Tomb")
    expect(phone.locator("#unsaved")).to_be_visible()

    own_server.start()
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.locator("#unsaved")).to_be_hidden()
    desk = open_page("/account", on=own_server)
    desk.get_by_label("Username").fill(account["username"])
    desk.get_by_label("Password", exact=True).fill(accounts.PASSWORD)
    button(desk, "Sign in").click()
    expect(desk.get_by_text("Signed in as")).to_be_visible()
    desk.get_by_role("link", name="Journey").click()
    expect(desk.locator("#star-total")).to_have_text("30 of 360")
    expect(desk.get_by_role("link", name="Play level 11")).to_be_visible()


def test_a_stuck_player_can_undo_reload_ask_watch_and_skip_a_little(open_page):
    page = open_page("/journey?level=4", size=PHONE)
    expect(page.locator(".toast")).to_contain_text("further up the river")
    assert violations(page) == []
    page.get_by_role("button", name="Level 1 ·").click()
    begin(page)
    moves = LEVELS[0]["proof"][0]
    play(page, moves[:3])
    page.keyboard.press("u")
    page.reload()
    expect(page.locator("#progress")).to_have_text("10 of 50")
    button(page, "Hint").click()
    expect(page.locator(".toast")).to_contain_text("Take the")
    expect(page.locator(".is-marked")).to_have_count(2)
    from_more(page, "Watch a solution", "#about")
    expect(page.locator("#proof")).to_contain_text(f"Move 1 of {len(moves)}")
    page.keyboard.press("Escape")
    play(page, moves[2:])
    expect(stars_shown(page)).to_have_count(2)
    expect(page.locator("#ending-summary")).to_contain_text("no undo and no help")
    assert violations(page) == []

    in_ending(page, "Next level").click()
    for _ in range(2):
        from_more(page, "Skip this level", "#about")
    expect(page.locator("#way-out")).to_have_text("Level 4")
    button(page, "More").click()
    expect(button(page, "Skip this level")).to_be_hidden()


def test_a_run_adds_up_its_boards_until_the_deals_are_spent_and_reaches_stats(open_page):
    page = open_page("/play/giza", size=PHONE)
    button(page, "More").click()
    page.get_by_role("link", name="Play a run").click()
    begin(page)
    kept = page.evaluate("JSON.parse(localStorage.getItem('khufu.player')).played.giza")
    game = Game("giza", Deal.numbered(kept[-1]))
    for move in solve(game).moves:
        game.play(move)
    play(page, game.moves)
    in_ending(page, "Next board").click()
    for spare in ("2 spare deals", "1 spare deal", "0 spare deals"):
        expect(page.locator("#spare-deals")).to_have_text(spare)
        button(page.locator("#tools"), "Next board").click()
        page.locator("#confirm-yes").click()
    expect(page.locator("#ending")).to_contain_text(
        f"You earned {game.points:,} points. You cleared 1 board."
    )
    expect(page.locator("#ending-record")).to_be_visible()
    page.wait_for_function("() => localStorage.getItem('khufu.progress:guest').includes('\"runs\":[]')")
    page.goto("/stats")
    expect(page.get_by_role("region", name="Best runs").locator("tbody tr")).to_have_text(
        [f"Giza 1 {game.points:,}"], use_inner_text=True
    )


def test_the_daily_challenge_wins_its_day_on_the_calendar(open_page):
    page = open_page("/daily?day=2025-02-03", size=PHONE)
    level = page.request.post("/api/daily/challenge", data={"day": "2025-02-03"}, timeout=60_000).json()[
        "level"
    ]
    page.get_by_role("link", name="Take the challenge").click()
    begin(page)
    play_proof(page, level)
    page.wait_for_function("() => localStorage.getItem('khufu.progress:guest').includes('\"saved\":true')")
    in_ending(page, "Done").click()
    expect(page.locator(".calendar .is-won")).to_have_text(["3"])
    expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()


def test_what_a_release_stored_opens_whole_and_joins_an_account(open_page, new_player):
    """The sample has a guest's stars at levels 1 and 2, a try at level 3, and a run that was not sent."""
    player = new_player()
    accounts.sign_up(player)
    page = page_of(open_page, player, "/healthz")
    page.evaluate("text => localStorage.setItem('khufu.progress:guest', text)", SAMPLE.read_text())
    page.goto("/journey?level=3")
    expect(page.locator("#run-figures")).to_contain_text("2 moves")
    page.wait_for_function("() => !Object.values(localStorage).join().includes('\"runs\":[{')")
    assert player.http.get("/api/journey/stars").json()["stars"] == {"1": 3, "2": 2}
    assert [run["points"] for run in player.http.get("/api/runs").json()["runs"]] == [5]
