"""Everything around the board: deals, games, house rules, the clock, preferences and the five sizes."""

import re

import pytest
from playwright.sync_api import expect

from khufu import Deal
from khufu.engine import GAMES
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    SIZES,
    button,
    card,
    cards_in_play,
    from_more,
    game_of,
    open_house_rules,
    play,
    prefer,
    press,
    resize,
    spot_on,
    stock,
    tap,
    wait_until_stored,
)
from tests.support.accessibility import violations

DEAL_1 = "/play/pyramid?deal=1"


@pytest.mark.parametrize("game", ["pyramid", "pharaoh", "giza", "open-stock"])
def test_every_rank_shows_without_scrolling_at_five_sizes(open_page, game):
    """The other games lie as Pyramid does."""
    page = open_page(f"/play/{game}?deal=1", size=PHONE)
    if game != "giza":
        play(page, "draw")
        expect(page.locator('[data-spot="top"][data-card]')).to_be_visible()
    for width, height in SIZES:
        resize(page, (width, height))
        assert_painted(page, game_of("" if game == "giza" else "draw", game))
        found = page.evaluate(
            """() => {
                const shows = (node, box) => [0.1, 0.9].every((x) => [0.1, 0.9].every((y) =>
                    node.contains(document.elementFromPoint(box.x + x * box.width, box.y + y * box.height))));
                const cards = [...document.querySelectorAll("[data-card]")];
                const controls = [...document.querySelectorAll("#tools button, [data-pile]")]
                    .filter((each) => each.offsetParent);
                const { scrollWidth, scrollHeight } = document.documentElement;
                const corner = (card) => {
                    const { x, y, width } = card.getBoundingClientRect();
                    return { x, y, width: width / 2, height: width * 0.55 };
                };
                return {
                    page: [scrollWidth, scrollHeight],
                    hidden: [
                        ...cards.filter((card) => !shows(card, corner(card))),
                        ...controls.filter((each) => !shows(each, each.getBoundingClientRect())),
                    ].map((each) => each.ariaLabel ?? each.textContent),
                    narrowest: Math.min(...cards.map((card) => card.getBoundingClientRect().width)),
                };
            }"""
        )
        assert (found["page"], found["hidden"]) == ([width, height], [])
        # Eight columns of 44 pixels do not fit into 320.
        assert found["narrowest"] >= (38 if (game, width) == ("giza", 320) else 44), (width, height)


def test_each_game_is_two_taps_away_and_keeps_its_own_position(open_page):
    page = open_page(DEAL_1, size=PHONE)
    play(page, "3c+Ts")
    tap(button(page, "Pyramid"))
    expect(page.locator("#games .game-tiles a")).to_have_count(len(GAMES))
    tap(page.get_by_role("link", name=re.compile("^Giza")))
    expect(page.locator("[data-card]")).to_have_count(52)
    tap(button(page, "Giza"))
    tap(page.get_by_role("link", name=re.compile("^Pyramid")))
    expect(page.locator("#score")).to_have_text("2")
    assert_painted(page, game_of("3c+Ts"))
    tap(button(page, "Undo"))
    expect(card(page, "3c")).to_be_visible()


def test_neither_a_new_deal_nor_a_link_throws_a_game_away(open_page):
    page = open_page(DEAL_1, unhurried=True)
    play(page, "3c+Ts")
    button(page, "New deal").click()
    expect(page.locator(".toast")).to_contain_text("Deal 1 is kept")
    expect(page.locator("#score")).to_have_text("0")
    untouched = page.locator("#deal-name").text_content()
    button(page, "New deal").click()
    expect(page.locator("#deal-name")).not_to_have_text(untouched)
    button(page, "Go back").click()
    assert_painted(page, game_of("3c+Ts"))
    wait_until_stored(page)

    page.goto("/play/pyramid?deal=2")
    expect(page.locator(".toast")).to_contain_text("Deal 1 is kept")
    play(page, "draw")
    wait_until_stored(page)
    page.locator("#deal-name").click()
    page.get_by_role("link", name=re.compile("deal 1 2 of 28")).click()
    expect(page.locator("#score")).to_have_text("2")


def test_restart_can_be_redone(open_page):
    page = open_page(DEAL_1)
    play(page, "3c+Ts As+Qh")
    from_more(page, "Restart this deal")
    expect(page.locator("#score")).to_have_text("0")
    assert_painted(page, game_of())
    page.keyboard.type("rr")
    expect(page.locator("#score")).to_have_text("4")
    assert_painted(page, game_of("3c+Ts As+Qh"))
    page.keyboard.press("Control+z")
    expect(page.locator("#score")).to_have_text("2")


def test_a_deal_by_number_with_house_rules_and_its_link_over_plain_http(open_page):
    page = open_page("/play/open-stock", plain_http=True, unhurried=True)
    open_house_rules(page)
    page.get_by_label("Unlimited").check()
    page.get_by_role("switch", name="Open stock").uncheck()
    page.get_by_role("switch", name="Clear all 52").check()
    button(page, "Use these rules").click()
    prefer(page, {"Cards": True})
    expect(page.locator("#goal")).to_have_text("52")

    from_more(page, "What to deal")
    for bad in ["0", "2147483648", "1.5", "seven", ""]:
        page.get_by_label("Deal number").fill(bad)
        button(page, "Deal").click()
        expect(page.locator("#deal-error")).to_contain_text("from 1 to 2,147,483,647")
    page.get_by_label("Deal number").fill(" #1,234 ")
    page.keyboard.press("Enter")
    expect(page.locator("#deal-name")).to_have_text("#1234")

    from_more(page, "Share")
    button(page, "Copy link").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    page.keyboard.press("Escape")
    page.locator(".play-deal").click()
    page.get_by_label("Deal number").focus()
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_label("Deal number")).not_to_be_empty()
    link = page.get_by_label("Deal number").input_value()
    assert link.endswith("/play/open-stock?deal=1234&passes=unlimited&open_stock=0&clear_all=1")
    friend = open_page(link)
    prefer(friend, {"Cards": True})
    assert cards_in_play(friend) == set(Deal.numbered(1234).codes[:28])
    expect(friend.locator("#goal")).to_have_text("52")

    # The rules stay with whoever chose them, and leave the friend with that game.
    for who, goal in ((page, "52"), (friend, "28")):
        who.keyboard.press("Escape")
        button(who, "New deal").click()
        expect(who.locator("#deal-name")).not_to_have_text("#1234")
        expect(who.locator("#goal")).to_have_text(goal)


def test_the_clock_runs_from_the_first_move_and_stops_while_away(open_page):
    page = open_page(None, size=PHONE)
    page.clock.install(time=0)
    page.goto(DEAL_1)
    page.clock.pause_at(600)
    time = page.locator("#time")

    def set_away(away):
        page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            away,
        )

    play(page, "draw", by="key")
    page.clock.run_for(5500)
    expect(time).to_have_text("0:05")
    set_away(True)
    page.clock.fast_forward(3_600_000)
    set_away(False)
    page.clock.run_for(2000)
    expect(time).to_have_text("0:07")
    page.reload()
    expect(time).to_have_text("0:07")


def test_the_counter(open_page):
    page = open_page(DEAL_1, size=PHONE)
    from_more(page, "Show the card counter")
    expect(page.locator("#counter")).to_be_visible()
    play(page, "3c+Ts draw draw")
    rows = page.get_by_role("table", name="Cards by rank").get_by_role("row")
    expect(rows).to_have_text(
        [
            "RankA2345678910JQK",
            "Gone0010000001000",
            "In view4211402030334",
            "Waste0001000000000",
            "Unseen0222042413110",
        ]
    )


def test_automatic_kings_do_not_fight_undo(open_page):
    page = open_page("/play/pyramid?deal=2", size=PHONE)
    prefer(page, {"Take kings automatically": True})
    play(page, "4s+9d")
    expect(card(page, "Ks")).to_have_count(0)
    button(page, "Undo").click()
    wait_until_stored(page)
    assert_painted(page, game_of(deal=2))
    from_more(page, "Redo")
    assert_painted(page, game_of("4s+9d Ks", deal=2))


def test_preferences_change_the_board_at_once(open_page):
    page = open_page(DEAL_1, size=PHONE)
    press(card(page, "Qh"))
    assert spot_on(stock(page))[0] > PHONE[0] / 2
    expect(page.locator(".is-partner")).to_have_count(2)
    switches = {"Light up partners": False, "Left-handed": True, "Hide score": True, "Large ranks": True}
    prefer(page, switches | {"130": True})
    expect(button(page, "Undo")).to_have_css("font-size", "15.6px")
    assert spot_on(button(page, "More"))[0] < spot_on(button(page, "Undo"))[0]
    assert_painted(page, game_of())
    expect(page.locator(".is-partner")).to_have_count(0)
    assert spot_on(stock(page))[0] < PHONE[0] / 2
    assert spot_on(card(page, "As"))[0] < spot_on(card(page, "Qh"))[0]
    expect(page.locator("#score")).to_be_hidden()
    expect(page.locator("#time")).to_be_hidden()


def test_a_card_in_hand_and_an_open_stock_are_accessible_and_explained(open_page):
    page = open_page("/play/pharaoh?deal=1&open_stock=1")
    play(page, "draw Qh")
    expect(page.locator(".board-note")).to_contain_text("Q needs an A")
    assert violations(page) == []
    page.keyboard.press("?")
    expect(page.locator("#help")).to_contain_text("Every card of the reserve is free")
    expect(page.locator("#help-house")).to_contain_text("top card lies face up")
