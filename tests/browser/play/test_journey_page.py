"""The Journey, the daily level and runs, as a player meets them."""

import pytest
from playwright.sync_api import expect

from khufu import solve
from khufu.coach.dealing.journey import side_levels
from tests.browser.journeying import (
    LEVELS,
    begin,
    board_in_hand,
    board_of,
    end_run,
    fix_deals,
    in_ending,
    play_proof,
    sign_in,
    sign_out,
    stars_shown,
)
from tests.browser.loading import wait_for_worker
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    LAPTOP,
    PHONE,
    button,
    expect_toast,
    from_more,
    page_of,
    play,
    tap,
    wait_until,
    wait_until_stored,
)
from tests.support import accounts, tries
from tests.support.accessibility import violations

NO_SERVER = "ERR_|Failed to load resource"
FIRST = LEVELS[0]
MOVES = FIRST["proof"][0]


def test_the_first_levels_are_played_offline_on_a_phone_and_their_stars_are_found_elsewhere(
    open_page, own_server, new_player
):
    player = new_player(own_server)
    accounts.sign_up(player)
    phone = page_of(open_page, player, "/", size=PHONE, on=own_server, expected_errors=NO_SERVER)
    wait_for_worker(phone)
    own_server.stop()
    phone.goto("/journey")
    tap(phone.get_by_role("link", name="Play level 1"))
    begin(phone)
    play_proof(phone, FIRST)
    # The goal takes no cleared board, so the sun rises without its wings.
    expect(phone.locator(".celebration .sun, .feather, .confetti")).to_have_count(1)
    expect(phone.get_by_text("Play with sound?")).to_be_visible()
    assert_painted(phone, board_of(FIRST, MOVES))
    tap(in_ending(phone, "Next level"))
    expect(phone.locator("#way-out")).to_have_text("Level 2")
    tap(phone.locator("#way-out"))
    expect(phone.locator("#level-1003")).to_have_attribute("aria-disabled", "true")
    tap(phone.locator("#level-1001"))
    begin(phone)
    play_proof(phone, side_levels()[0])
    expect(phone.get_by_text("Play with sound?")).to_have_count(0)
    expect(stars_shown(phone)).to_have_count(3)
    tap(in_ending(phone, "Next level"))
    expect(phone.locator("#way-out")).to_have_text("Side level 2")
    expect(phone.locator("#unsaved")).to_be_visible()

    own_server.start()
    expect(phone.locator("#unsaved")).to_be_hidden()
    desk = page_of(open_page, player, "/journey", on=own_server)
    expect(desk.locator("#star-total")).to_have_text("3 of 360")
    expect(desk.locator("#level-1001 .is-earned")).to_have_count(3)
    expect(desk.get_by_role("link", name="Play level 2")).to_be_visible()
    desk.goto("/stats")
    expect(desk.locator("main")).to_contain_text("Side level 1")
    expect(desk.locator("main")).not_to_contain_text("Nothing is carved")


@pytest.mark.parametrize(("first", "then", "size"), [("fast", "drag", PHONE), ("tap", "key", LAPTOP)])
def test_a_level_is_painted_rightly_after_moves_undo_redo_and_a_reload(open_page, first, then, size):
    page = open_page("/journey?level=1", size=size)
    begin(page)
    play(page, MOVES[:13], by=first)
    assert_painted(page, board_of(FIRST, MOVES[:13]))
    for _ in range(2):
        tap(button(page, "Undo"))
    assert_painted(page, board_of(FIRST, MOVES[:11]))
    page.reload()
    assert_painted(page, board_of(FIRST, MOVES[:11]))
    from_more(page, "Redo", "#about")
    page.keyboard.press("r")
    assert_painted(page, board_of(FIRST, MOVES[:13]))
    play(page, MOVES[13:], by=then)
    expect(stars_shown(page)).to_have_count(2)
    expect(page.locator("#ending-summary")).to_contain_text("no undo and no help")
    assert_painted(page, board_of(FIRST, MOVES))


def test_a_stuck_player_can_ask_review_skip_a_little_and_go_back(open_page):
    page = open_page("/journey?level=4", size=PHONE)
    expect_toast(page, "That level is further up the river. You can skip two at a time.")
    expect(page.locator('header [data-link="today"]')).to_be_in_viewport()
    assert violations(page) == []
    tap(page.locator("#level-1"))
    begin(page)
    tap(button(page, "Hint"))
    expect(page.locator(".coach")).to_contain_text("Take the")
    expect(page.locator(".is-marked").first).to_be_visible()
    play(page, MOVES)
    expect(stars_shown(page)).to_have_count(2)
    assert violations(page) == []
    tap(in_ending(page, "Review"))
    expect(page.locator("#review")).to_contain_text("accuracy")
    page.keyboard.press("Escape")

    tap(in_ending(page, "Next level"))
    for number in (2, 3):
        expect(page.locator("#way-out")).to_have_text(f"Level {number}")
        from_more(page, "Skip this level", "#about")
    for number in (4, 3, 2, 1):
        expect(page.locator("#way-out")).to_have_text(f"Level {number}")
        tap(button(page, "More"))
        expect(page.locator("#about .menu-list")).to_be_visible()
        expect(button(page, "Skip this level")).to_have_count(int(number < 4))
        page.go_back()
        expect(page.locator("#about .menu-list")).to_be_hidden()
    expect(page.locator("#star-total")).to_have_text("2 of 360")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_solution_counts_as_help_in_every_try_for_a_day_on_any_device(open_page, new_player):
    player = new_player()
    account = accounts.sign_up(player)
    page = page_of(open_page, player, "/journey?level=1", size=PHONE)
    begin(page)
    from_more(page, "Watch a solution", "#about")
    for _ in range(3):
        tap(button(page, "Next move"))
    assert_painted(page, board_of(FIRST, MOVES[:3]), "#proof")
    page.keyboard.press("Escape")
    tap(button(page, "Start over"))
    play_proof(page, FIRST)
    expect(stars_shown(page)).to_have_count(2)
    expect(page.locator("#ending-summary")).to_contain_text("counts as help in this level for a day")
    wait_until_stored(page)

    # With a worker, a kept copy might stand in, which knows no stars yet and so introduces the level.
    other = open_page(None, plain_http=True)
    sign_in(other, account)
    other.goto("/journey?level=1")
    play_proof(other, FIRST)
    expect(stars_shown(other)).to_have_count(2)
    wait_until_stored(other)
    assert tries.records(player)["stars"] == {"1": 2}

    other.clock.set_system_time(other.evaluate("Date.now()") / 1000 + 25 * 3600)
    tap(in_ending(other, "Try again"))
    assert_painted(other, board_of(FIRST, []))
    play_proof(other, FIRST)
    expect(stars_shown(other)).to_have_count(3)


def test_a_run_and_a_level_go_on_after_signing_out_and_on_another_device(open_page, new_player):
    player = new_player()
    account = accounts.sign_up(player)
    page = page_of(open_page, player, "/robots.txt", size=PHONE)
    fix_deals(page)
    page.goto("/journey?level=1")
    begin(page)
    play(page, MOVES[:3])
    tap(page.locator("#way-out"))
    tap(button(page, "Play a run for points"))
    tap(page.get_by_role("link", name="Giza"))
    begin(page)
    first = board_in_hand(page, "giza")
    for move in solve(first).moves:
        first.play(move)
    play(page, first.moves)
    tap(in_ending(page, "Next board"))
    expect(page.locator("#ending")).to_be_hidden()
    second = board_in_hand(page, "giza")

    sign_out(page)
    page.goto("/run/giza")
    expect(page.locator("#progress")).to_have_text("0 points")
    fix_deals(other := open_page(None))
    for device in (page, other):
        sign_in(device, account)
        device.goto("/journey?level=1")
        assert_painted(device, board_of(FIRST, MOVES[:3]))
        device.goto("/run/giza")
        expect(device.locator("#progress")).to_have_text(f"{first.points:,} points")
        assert_painted(device, second)

    end_run(other)
    expect(other.locator("#ending")).to_contain_text(
        f"You earned {first.points:,} points. You cleared 1 board."
    )
    expect(other.locator("#ending-record")).to_be_visible()
    other.goto("/stats")
    expect(other.get_by_role("region", name="Best runs").locator("tbody tr")).to_have_text(
        [f"Giza 1 {first.points:,}"], use_inner_text=True
    )


def test_a_guests_stars_outlast_their_cookie(open_page):
    page = open_page("/journey?level=1", size=PHONE)
    begin(page)
    play_proof(page, FIRST)
    wait_until_stored(page)
    # A request of the old page's would get a cookie of its own.
    page.goto("/robots.txt")
    page.context.clear_cookies()
    page.goto("/journey")
    expect(page.locator("#star-total")).to_have_text("3 of 360")
    stars = lambda: page.request.get("/api/journey/stars").json()["stars"]  # noqa: E731
    wait_until(page, lambda: stars() == {"1": 3}, "The stars were not sent again.")
