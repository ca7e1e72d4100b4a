"""Under house rules a deal is of the kind that the page shows as chosen, or the page says why not."""

import pytest
from playwright.sync_api import expect

from khufu import Deal, Game, Rules, solve
from tests.browser.playing import PHONE, button, open_house_rules, tap


def set_rules(page, *controls):
    open_house_rules(page)
    for control in controls:
        tap(page.locator("#house label", has=page.locator(control)))
    tap(button(page, "Use these rules"))
    expect(page.locator("#house-badge")).to_be_visible()


@pytest.mark.parametrize(
    ("control", "house"),
    [("[name=clear_all]", {"clear_all": True}), ("[name=passes][value='1']", {"passes": 1})],
)
def test_a_newcomers_deals_stay_winnable(open_page, control, house):
    page = open_page("/", size=PHONE)
    name = page.locator("#deal-name")
    before = name.inner_text()
    set_rules(page, control)
    for _ in range(3):
        expect(name).not_to_have_text(before)
        before = name.inner_text()
        expect(page.locator("#deal-kind")).to_have_text("Winnable")
        game = Game(Rules.named("pyramid", **house), Deal.numbered(int(before[1:])))
        assert solve(game).verdict == "winnable"
        tap(button(page, "New deal"))


def test_where_no_winnable_deal_is_to_be_had_the_page_says_so(open_page):
    page = open_page("/", size=PHONE, plain_http=True, expected_errors="409|ERR_FAILED")
    # Without the device's search, it is the server that is asked.
    page.context.route("**/static/search-*", lambda route: route.abort())
    refusal = {"code": "no_deal", "reason": "No."}
    page.context.route("**/api/deals", lambda route: route.fulfill(status=409, json=refusal))
    set_rules(page, "[name=clear_all]")
    expect(page.locator(".toast")).to_contain_text("Hardly any deal can be won under these rules")
    expect(page.locator("#deal-kind")).to_be_hidden()
