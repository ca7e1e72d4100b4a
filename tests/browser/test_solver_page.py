import re

from playwright.sync_api import expect

from khufu import Deal, Game, solve
from tests.support.accessibility import violations

PHONE = {"size": (390, 664), "touch": True}
DEAL = Deal.numbered(1)
RANKS = [card.label[:-1] for card in DEAL.cards]
COMPILING = 240_000


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page):
    return page.get_by_label("Deal number or cards")


def expect_verdict(page, verdict):
    expect(page.locator("#answer h2")).to_have_text(verdict, timeout=COMPILING)


def expect_tiles(page, ranks):
    expect(page.locator(".tile")).to_have_text([*ranks, *[""] * (52 - len(ranks))])


def tap_in(page, ranks):
    """By position, which also shows that the keypad stays put under the thumb."""
    keys = {rank: button(page, rank).bounding_box() for rank in set(ranks)}
    for rank in ranks:
        page.touchscreen.tap(keys[rank]["x"] + 20, keys[rank]["y"] + 20)


def test_a_link_solves_at_once_steps_to_the_win_and_leads_to_the_game(open_page):
    page = open_page("/solver?game=pharaoh&deal=2&covered_partner=1")
    expect_verdict(page, "Winnable")
    button(page, "Next move").click()
    expect(page.locator(".replay-words")).to_contain_text("Move 2 of")
    page.locator("#steps button").last.click()
    button(page, "Next move").click()
    expect(page.locator(".replay-words")).to_have_text("Won.")
    assert not violations(page)

    page.get_by_role("link", name="Play this deal").click()
    expect(page.locator(f'[data-card="{Deal.numbered(2).codes[0]}"]')).to_be_visible()
    assert page.evaluate(
        "JSON.parse(document.getElementById('boot').textContent).view.round.rules.house"
    ) == {"covered_partner": True}


def test_the_three_questions_and_a_change_of_rules(open_page):
    page = open_page("/solver")
    box(page).fill("1")
    box(page).press("Enter")
    expect_verdict(page, "Winnable")
    page.get_by_label("Shortest win").check()
    shortest = len(solve(Game("pyramid", DEAL), shortest=True).moves)
    expect(page.locator("#answer")).to_contain_text(f"The shortest win takes {shortest} moves.")

    page.get_by_text("House rules").click()
    page.get_by_role("group", name="Passes").get_by_label("1").check()
    expect_verdict(page, "Cannot be won")
    button(page, "Show the best score").click()
    expect(page.locator("#answer")).to_contain_text("The best score is 25 of 28.")
    expect(page).to_have_url(re.compile(r"\?game=pyramid&deal=1&passes=1&question=best$"))
    page.reload()
    expect(page.locator("#answer")).to_contain_text("The best score is 25 of 28.")


def test_a_lost_deal_gives_its_reason_and_marks_the_card(open_page):
    page = open_page("/solver?deal=22")
    expect_verdict(page, "Cannot be won")
    expect(page.locator("#answer")).to_contain_text("lies under all four 4s")
    expect(page.locator(".is-marked")).to_have_accessible_name(re.compile("^nine of hearts"))


def test_a_doubled_card_is_named_and_mended_with_two_taps(open_page):
    page = open_page("/solver")
    text = "My deal\n" + str(DEAL).replace("7d", "7h")
    box(page).fill(text)
    button(page, "Solve").click()
    expect(page.locator("#problem.field-error")).to_contain_text(
        "Line 2: 7h appears twice, and 7d is missing"
    )
    expect(box(page)).to_have_value(text)
    expect(page.locator(".tile.is-wrong")).to_have_count(2)
    assert not violations(page)

    button(page, "stock card 12: 7 of hearts, too many").click()
    button(page, "7").click()
    assert Deal.parse(box(page).input_value()) == DEAL
    button(page, "Done").click()
    expect_verdict(page, "Winnable")


def test_copying_a_deal_on_a_phone_with_slips_and_a_reload(open_page):
    page = open_page("/solver", **PHONE)
    button(page, "top card: empty").tap()
    expect(page.locator(".tile").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".tile").last).to_be_in_viewport(ratio=1)
    tap_in(page, [*RANKS[:3], *RANKS[4:30], "K"])
    button(page, "Backspace").tap()
    page.locator(".tile").nth(3).tap()
    button(page, "Insert").tap()
    tap_in(page, [RANKS[3], RANKS[30]])
    expect_tiles(page, RANKS[:31])
    button(page, "Done").tap()
    expect(page.locator(".editor-status")).to_have_text("Every card is needed: 21 still to go.")

    button(page, "Clear").tap()
    expect_tiles(page, [])
    button(page, "Undo").tap()
    page.reload()
    expect_tiles(page, RANKS[:31])
    button(page, "Done").tap()
    expect(page.locator(".editor-status")).to_have_text("Every card is needed: 21 still to go.")
    button(page, "Solve").tap()
    expect(button(page, "stock card 4: empty")).to_be_focused()
    tap_in(page, [*RANKS[31:51], "K"])
    expect(page.locator(".editor-status")).to_have_text("K is in 5 times. Missing: 6.")
    assert not violations(page)
    tap_in(page, ["6"])

    button(page, "Done").tap()
    expect_verdict(page, "Winnable")
    expect(button(page, "Next move")).to_be_in_viewport()
    link = page.get_by_role("link", name="Play this deal").get_attribute("href")
    assert Deal.parse(link.removeprefix("/play/pyramid?deal=")).ranks == DEAL.ranks
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_tiles_take_a_real_keyboard(open_page):
    page = open_page("/solver?game=giza")
    button(page, "top card: empty").focus()
    page.keyboard.type("j10a0qq9")
    expect_tiles(page, ["J", "10", "A", "10", "Q", "Q", "9"])
    for key in ("ArrowUp", "ArrowRight", "Delete"):
        page.keyboard.press(key)
    expect_tiles(page, ["J", "10", "A", "10", "Q", "9"])
    expect(button(page, "row 4, card 1: empty")).to_be_focused()


def test_the_page_says_that_the_solver_is_warming_up_and_then_answers(open_page):
    page = open_page(None)
    # How long a real server says this depends on its cache. test_solver_routes.py shows that it does.
    page.route("**/api/solver/solve", lambda route: route.fulfill(json={"ready": False}))
    page.goto("/solver?deal=1")
    expect_verdict(page, "Warming up…")
    page.unroute_all(behavior="wait")
    expect_verdict(page, "Winnable")


def test_a_lost_connection_is_named_and_loses_nothing(open_page):
    page = open_page("/solver", expected_errors="ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    box(page).fill(str(DEAL))
    button(page, "Solve").click()
    expect(page.locator("#problem")).to_contain_text("can’t be reached")
    page.context.set_offline(False)
    button(page, "Solve").click()
    expect_verdict(page, "Winnable")
