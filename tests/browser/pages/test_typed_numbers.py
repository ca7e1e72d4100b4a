"""Numbers as an Arabic or East Asian keyboard types them."""

from playwright.sync_api import expect

from tests.browser.playing import button


def test_a_deals_number_is_dealt(open_page):
    page = open_page("/play/pyramid?deal=1")
    for typed, number in (("٦١٧", "617"), ("６１８", "618")):  # noqa: RUF001
        page.locator("#deal-name").click()
        page.get_by_label("Deal number").fill(typed)
        button(page.locator("#deals"), "Deal").click()
        expect(page.locator("#deal-name")).to_contain_text(number)
        expect(page.locator("#deals")).to_be_hidden()


def test_the_solver_takes_a_deals_number_and_a_count(open_page):
    page = open_page("/solver?game=pyramid&question=rank&rank=K")
    for typed, refused in (("0", 1), ("many", 1), ("٢", 0)):
        page.get_by_label("How many you need").fill(typed)
        expect(page.locator("#need:invalid")).to_have_count(refused)
    page.get_by_label("Deal number or cards").fill("٦١٧")
    with page.expect_response("**/api/solver/solve") as asked:
        page.get_by_label("Deal number or cards").press("Enter")
    assert (asked.value.ok, asked.value.request.post_data_json["need"]) == (True, 2)
