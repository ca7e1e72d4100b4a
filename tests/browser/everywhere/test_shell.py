import re

from playwright.sync_api import expect

from khufu.engine import DECK, GAMES
from tests.browser.loading import wait_for_worker
from tests.browser.playing import let_tap_end, run_script, show_toasts, tap
from tests.support.accessibility import violations

SMALL_PHONE = (320, 568)
_DRAW_CARDS = """import { cardFace } from "ui/components/cards/face";
export default (codes) => {
    const main = document.querySelector("main");
    main.replaceChildren(...codes.map(cardFace));
    main.style.cssText = "width: 100px; height: 140px; min-height: 0";
};"""


def test_rules_pages_fit_the_smallest_phone_and_draw_their_diagrams(open_page):
    page = open_page(None, size=SMALL_PHONE)
    for game in ("pharaoh", "giza", "open-stock"):
        rules = GAMES[game]
        page.goto(f"/rules/{game}")

        expect(page.get_by_role("heading", level=1)).to_have_text(rules.name)
        expect(page.locator(".game-tabs [aria-current]")).to_be_in_viewport(ratio=0.9)
        layout = page.locator(".diagram").first  # The others show the ideas.
        assert layout.locator(".card-face").count() >= len(rules.layout.slots)
        assert layout.locator(".diagram-back:visible").count() == (game == "pharaoh")
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    assert violations(page) == []


def test_the_menu_leads_everywhere_and_closes_with_a_tap_outside(open_page):
    page = open_page("/rules/giza", size=SMALL_PHONE)
    tap(page.get_by_role("button", name="Menu"))
    menu = page.get_by_role("dialog", name="Menu")

    pages = ["Puzzles", "Rules", "Solver", "Stats", "Account", "About", "Privacy"]
    expect(menu.get_by_role("link")).to_have_text(pages)
    expect(menu.get_by_role("link", name="Rules")).to_have_attribute("href", "/rules/giza")
    let_tap_end(page)
    page.touchscreen.tap(160, 20)
    expect(menu).to_be_hidden()


def test_every_part_of_every_card_is_drawn_inside_it(open_page):
    page = open_page("/rules")
    run_script(page, _DRAW_CARDS, [str(card) for card in DECK])

    assert page.locator("main > svg").count() == 52
    page.wait_for_function("""() => [...document.querySelectorAll("main use")].every((part) => {
      const [box, card] = [part, part.parentNode].map((each) => each.getBoundingClientRect());
      const inside = box.left >= card.left && box.right <= card.right && box.bottom <= card.bottom;
      return box.width > 0 && inside;
    })""")


def test_card_labels_in_a_message_become_spoken_cards_and_the_rest_stays_text(open_page):
    page = open_page("/rules")
    show_toasts(page, ["<i>Take 10♦ with 3♣."])
    message = page.get_by_role("status")

    expect(message).to_have_text("<i>Take 10 with 3.")
    expect(message.get_by_role("img", name="ten of diamonds")).to_be_visible()
    expect(message.get_by_role("img", name="three of clubs")).to_be_visible()


def test_with_no_connection_a_page_says_so_and_comes_back_by_itself(open_page):
    page = open_page("/rules", expected_errors="net::ERR_")
    wait_for_worker(page)
    page.context.set_offline(True)

    page.goto("/stats")
    expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
    expect(page.locator("main")).to_have_css("text-align", "center")

    page.context.set_offline(False)
    expect(page).to_have_title(re.compile("stats", re.IGNORECASE))
