"""The main flows of playing alone, where every answer is two seconds late and the kept page stands in."""

from playwright.sync_api import expect

from khufu import Deal, Game, solve
from khufu.locales import Languages
from tests.browser.journeying import (
    LEVELS,
    begin,
    board_in_hand,
    board_of,
    in_ending,
    leave_board,
    play_proof,
)
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    cut_off,
    from_more,
    page_of,
    play,
    reconnect,
    tap,
    wait_for_worker,
    wait_until,
)
from tests.support import accounts, tries
from tests.support.uploads import played, stored_log, upload

PAST_DAY = "2025-02-03"


def on_slow_link(open_page, slow_link, player, **options):
    """A phone that has been here before, so that its service worker has a copy of the page."""
    link = slow_link(delay=0)
    page = page_of(open_page, player, "/rules", size=PHONE, on=link, **options)
    wait_for_worker(page)
    link.delay = 2
    return page, link


def is_kept_copy(page):
    return page.evaluate("JSON.parse(boot.textContent).owner") is None


def test_a_first_visit_is_played_helped_reviewed_and_counted(open_page, slow_link):
    page = open_page("/play/pyramid?deal=1", size=PHONE, on=slow_link())
    game = Game("pyramid", Deal.numbered(1))
    for move in ("3c+Ts", "As+Qh", "draw"):
        game.play(move)
    play(page, game.moves)
    tap(button(page, "Hint"))
    expect(page.locator(".is-marked").first).to_be_visible()
    assert_painted(page, game)
    from_more(page, "Give up")
    tap(in_ending(page, "Review"))
    expect(page.locator("#review")).to_contain_text("4 of 28 cards cleared")
    page.goto("/stats")
    expect(page.locator(".history-games")).to_contain_text("Gave up")


def test_an_address_opens_its_own_game_or_says_why_not(open_page, slow_link, new_player):
    player = new_player()
    accounts.sign_up(player)
    page, _ = on_slow_link(open_page, slow_link, player, expected_errors="404")
    elsewhere = played("3c+Ts", "draw", deal=1)
    upload(player, elsewhere, tries.at_level(LEVELS[0], *LEVELS[0]["proof"][0][:3]))

    page.goto("/journey?level=1")
    assert is_kept_copy(page)
    assert_painted(page, board_of(LEVELS[0], LEVELS[0]["proof"][0][:3]))

    set_aside = played("draw", "set_aside", deal=7)
    upload(player, set_aside)
    page.goto(f"/t/{set_aside['code']}")
    assert is_kept_copy(page)
    expect(page.locator("#deal-name")).to_have_text("#7")
    expect(page.locator("[data-pile]")).to_have_text("23")

    started = player.http.post("/api/daily", json={"game": "pharaoh", "day": PAST_DAY}, timeout=60).json()
    page.goto(started["url"])
    expect(page.locator("#deal-name")).to_have_text("Daily deal")
    assert_painted(page, Game("pharaoh", Deal.parse(stored_log(player, started["code"])["deal"])))

    page.goto(f"/play/pyramid?resume={'0' * 24}")
    expect(page.locator("main")).to_contain_text("That game is not among yours.")
    expect(page.locator("[data-card]")).to_have_count(0)


def test_a_small_run_on_a_new_device_is_no_record(open_page, slow_link, new_player):
    player = new_player()
    accounts.sign_up(player)
    best = Game("giza", Deal.numbered(2))
    moves = [str(move) for move in solve(best).moves]
    upload(player, tries.run_on(2, *moves, "end_run", game="giza"))
    (record,) = tries.records(player)["best_runs"]
    page, link = on_slow_link(open_page, slow_link, player)
    link.delay = 600
    page.goto("/run/giza")
    begin(page)
    play(page, solve(board_in_hand(page, "giza")).moves[:1])
    for _ in range(3):
        leave_board(page)
    expect(page.locator("#ending-summary")).to_have_text("You earned 5 points.")
    expect(page.locator("#ending-record")).to_be_hidden()
    link.delay = 2
    expect(page.locator("#ending-summary")).to_contain_text(f"Your best is {record['points']:,}.")
    expect(page.locator("#ending-record")).to_be_hidden()


def test_the_daily_challenge_wins_its_day_on_the_calendar(open_page, slow_link, new_player):
    player = new_player()
    level = player.http.post("/api/daily/challenge", json={"day": PAST_DAY}, timeout=60).json()["level"]
    page, _ = on_slow_link(open_page, slow_link, player, expected_errors="ERR_FAILED")
    page.goto(f"/daily?day={PAST_DAY}")
    tap(page.get_by_role("link", name="Play the level"))
    begin(page)
    play(page, level["proof"][0][:5])
    page.reload()
    assert_painted(page, board_of(level, level["proof"][0][:5]))
    # The day's page is then sure to be made before the result has arrived.
    cut_off(page, "/api/logs")
    play_proof(page, level | {"proof": [level["proof"][0][5:], *level["proof"][1:]]})
    tap(in_ending(page, "Done"))
    expect(page.locator(".toast")).to_contain_text("on their way")
    reconnect(page)
    expect(page.locator(".calendar .is-won")).to_have_text(["3"])
    expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()


def test_results_that_arrive_do_not_cancel_a_tap_on_a_link(open_page, slow_link):
    link = slow_link(delay=0)
    page = open_page("/play/pyramid?deal=1", size=PHONE, on=link, expected_errors="ERR_FAILED")
    cut_off(page, "/api/logs")
    play(page, "3c+Ts")
    page.goto("/today")
    expect(page.locator(".toast")).to_contain_text("on their way")
    link.delay = 2
    # The results set out first, so they arrive while the next page is on its way.
    with page.expect_request(lambda request: request.method == "POST" and request.url.endswith("/api/logs")):
        reconnect(page)
        page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_timeout(500)
    tap(page.get_by_role("link", name="Start a circle"))
    expect(page).to_have_url("/circle/new")


def test_a_language_that_is_chosen_stays_and_is_kept_for_offline(open_page, slow_link, new_player):
    page, link = on_slow_link(open_page, slow_link, new_player(), expected_errors="ERR_")
    page.goto("/play/giza?deal=1")
    assert is_kept_copy(page)
    tap(button(page, "Menu"))
    tap(button(page, "Preferences"))
    page.locator("[name=language]").select_option(label="Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    link.delay = 0
    wait_for_worker(page)
    link.delay = 2
    page.reload()
    assert is_kept_copy(page)
    expect(page.locator(".game-button")).to_have_text(Languages().by_code["de"].translation("Giza"))

    page.goto("/?lang=fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_language_chosen_on_another_device_reaches_the_kept_page(open_page, slow_link, new_player):
    player = new_player()
    page, link = on_slow_link(open_page, slow_link, player)
    player.http.patch("/api/preferences", json={"language": "es"}).raise_for_status()

    def is_spanish():
        link.delay = 2
        page.goto("/")
        assert is_kept_copy(page)
        link.delay = 0
        page.wait_for_timeout(1500)
        return page.locator("html").get_attribute("lang") == "es"

    wait_until(page, is_spanish, "The kept page stays in the old language.")
