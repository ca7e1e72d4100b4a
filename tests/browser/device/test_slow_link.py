"""The main flows of playing alone, where every answer is two seconds late and the kept page stands in."""

from playwright.sync_api import expect

from khufu import Deal, Game, solve
from khufu.features.daily.dealing import settle_level
from khufu.locales import Languages
from tests.browser.journeying import (
    LEVELS,
    begin,
    board_in_hand,
    board_of,
    end_run,
    fix_deals,
    in_ending,
    play_proof,
)
from tests.browser.loading import is_kept_copy, wait_for_worker, wait_until_kept
from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, cut_off, from_more, page_of, play, reconnect, tap, wait_until
from tests.support import accounts, stored, tries
from tests.support.uploads import played, stored_log, upload

PAST_DAY = "2025-02-03"
NEVER = 600
_TELL_WHEN_TOAST_GOES = """(toast) => new MutationObserver(() => toast.isConnected || console.log("Gone"))
    .observe(toast.parentNode, { childList: true })"""


def on_slow_link(open_page, slow_link, player, **options):
    """A phone that has been here before, so that its service worker has a copy of the page."""
    link = slow_link(delay=0)
    page = page_of(open_page, player, "/rules", size=PHONE, on=link, **options)
    wait_for_worker(page)
    link.delay = 2
    return page, link


def open_kept_copy(page, link, path):
    """The server's page is held back for as long as the worker takes to wake and to give up on it."""
    link.delay = NEVER
    page.goto(path, wait_until="commit")
    link.delay = 2
    page.wait_for_load_state()
    page.locator(".play[aria-busy]").wait_for(state="detached")
    assert is_kept_copy(page)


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
    page, link = on_slow_link(open_page, slow_link, player, expected_errors="404")
    elsewhere = played("3c+Ts", "draw", deal=1)
    upload(player, elsewhere, tries.at_level(LEVELS[0], *LEVELS[0]["proof"][0][:3]))

    open_kept_copy(page, link, "/journey?level=1")
    assert_painted(page, board_of(LEVELS[0], LEVELS[0]["proof"][0][:3]))

    set_aside = played("draw", "set_aside", deal=7)
    upload(player, set_aside)
    open_kept_copy(page, link, player.http.get(f"/t/{set_aside['code']}").headers["location"])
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
    link.delay = NEVER
    fix_deals(page)
    page.goto("/run/giza")
    begin(page)
    play(page, solve(board_in_hand(page, "giza")).moves[:1])
    end_run(page)
    expect(page.locator("#ending-summary")).to_have_text("You earned 5 points.")
    expect(page.locator("#ending-record")).to_be_hidden()
    link.delay = 2
    expect(page.locator("#ending-summary")).to_contain_text(f"Your best is {record['points']:,}.")
    expect(page.locator("#ending-record")).to_be_hidden()


def test_the_daily_challenge_wins_its_day_on_the_calendar(server, open_page, slow_link, new_player):
    # The server would make a level at random. This one has two short boards.
    level = {name: value for name, value in LEVELS[31].items() if name not in ("id", "chapter")}
    with stored.connected(server.settings["database_url"]) as connection:
        settle_level(connection, PAST_DAY, level)
    page, _ = on_slow_link(open_page, slow_link, new_player(), expected_errors="ERR_FAILED")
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


def test_results_that_arrive_do_not_cancel_a_tap_on_a_link(open_page):
    page = open_page("/play/pyramid?deal=1", size=PHONE, plain_http=True, expected_errors="ERR_FAILED")
    page.context.route("**/api/logs", lambda route: route.abort())
    play(page, "3c+Ts")
    page.goto("/today")
    expect(page.locator(".toast")).to_contain_text("on their way")
    # A page that is being left answers no questions.
    page.locator(".toast").evaluate(_TELL_WHEN_TOAST_GOES)
    held = []
    page.context.route("**/circle/new", lambda route: held.append(route))
    page.get_by_role("link", name="Start a circle").click(no_wait_after=True)
    wait_until(page, lambda: held, "The link was not followed.")
    with page.expect_console_message(lambda message: message.text == "Gone"):
        page.context.unroute("**/api/logs")
    held[0].continue_()
    expect(page).to_have_url("/circle/new")


def test_a_language_that_is_chosen_stays_and_is_kept_for_offline(open_page, slow_link, new_player):
    page, link = on_slow_link(open_page, slow_link, new_player(), expected_errors="ERR_")
    open_kept_copy(page, link, "/play/giza?deal=1")
    tap(button(page, "Menu"))
    tap(button(page, "Preferences"))
    page.locator("[name=language]").select_option(label="Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    link.delay = 0
    wait_for_worker(page)
    open_kept_copy(page, link, page.url)
    expect(page.locator(".game-button")).to_have_text(Languages().by_code["de"].translation("Giza"))

    page.goto("/?lang=fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_language_chosen_on_another_device_reaches_the_kept_page(open_page, slow_link, new_player):
    player = new_player()
    page, link = on_slow_link(open_page, slow_link, player)
    player.http.patch("/api/preferences", json={"language": "es"}).raise_for_status()
    open_kept_copy(page, link, "/")
    link.delay = 0
    wait_until_kept(page, "/", '<html lang="es"')
    open_kept_copy(page, link, "/")
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_the_offline_page_waits_for_a_page_that_is_slower_than_its_next_try(open_page):
    page, held, asked = open_page(None, plain_http=True), [], []
    page.route("/", lambda route: held.append(route))
    page.on("response", lambda answer: answer.url.endswith("/healthz") and asked.append(answer))
    page.goto("/offline", wait_until="commit")
    wait_until(page, lambda: held and len(asked) > 2, "It does not try again.")
    (route,) = held
    route.fulfill(body="The page")
    expect(page.locator("body")).to_have_text("The page")
