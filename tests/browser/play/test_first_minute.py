"""What a newcomer meets first: a calm board, the picker, notices, and their own keyboard and browser."""

from playwright.sync_api import expect

from khufu.engine import GAMES
from tests.browser.playing import PHONE, SIZES, button, card, play, prefer, resize, show_toasts
from tests.support.accessibility import violations

DEAL_1 = "/play/pyramid?deal=1"
_UNDER_A_NOTICE = """() => {
    for (const notice of document.querySelectorAll(".toast, .coach"))
        for (const arrival of notice.getAnimations()) arrival.finish();
    const boxes = (of) => [...document.querySelectorAll(of)].map((each) => each.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes(".site-header, [data-card], [data-pile]").filter((box) =>
        boxes(".toast, .coach").some((notice) => meet(notice, box))).length;
}"""


def test_a_first_visit_has_five_tools_a_winnable_deal_and_a_picture_of_each_game(open_page):
    page = open_page(size=PHONE)
    tools = page.locator("#tools").get_by_role("button")
    expect(tools).to_have_text(["Undo", "Hint", "Can I win?", "New deal", "More"])
    button(page, "More").click()
    expect(page.locator("#more .menu-list > *")).to_have_count(6)
    button(page, "What to deal").click()
    page.locator("#deals").get_by_role("button", name="Any deal").click()
    expect(page.locator("#deal-kind")).to_have_text("Any deal")
    button(page, "Pyramid").click()
    outlines = page.locator("#games a svg[viewBox]").evaluate_all("all => all.map((one) => one.innerHTML)")
    assert len(set(outlines)) == 6
    links = page.locator("#games .game-tiles a").evaluate_all("all => all.map((one) => one.pathname)")
    assert sorted(links) == sorted(f"/play/{game}" for game in GAMES)
    assert "%" not in page.locator("#games").inner_text()
    assert violations(page) == []


def test_a_small_picker_opens_at_the_game_in_hand_with_its_buttons_in_reach(open_page):
    last = list(GAMES)[-1]
    page = open_page(f"/play/{last}", size=SIZES[0])
    page.locator(".game-button").click()
    current = page.locator("#games [aria-current]")
    page.locator("#games").evaluate("(dialog) => Promise.all(dialog.getAnimations().map((a) => a.finished))")
    rules = page.locator("#games .dialog-actions > *")
    expect(current).to_be_in_viewport(ratio=1)
    assert current.bounding_box()["y"] < rules.bounding_box()["y"]
    page.locator("#games a").first.scroll_into_view_if_needed()
    expect(rules).to_be_in_viewport(ratio=1)


def test_no_notice_covers_the_header_or_a_card(open_page):
    page = open_page(DEAL_1, size=PHONE)
    button(page, "Hint").click()
    expect(page.locator(".coach:not([aria-busy])")).to_be_visible()
    texts = ["The server is busy. Your moves are kept.", "A much longer notice. " * 4]
    show_toasts(page, texts)
    for size in SIZES:
        resize(page, size)
        assert page.evaluate(_UNDER_A_NOTICE) == 0, size


def test_keys_work_at_once_with_caps_lock_and_on_other_layouts(open_page):
    page = open_page(None)
    # No time passes, so keys that began to work only after the first frame would never work.
    page.clock.install(time=0)
    page.clock.pause_at(600)
    page.goto(DEAL_1)
    play(page, "3c+Ts")
    presses = [
        ({"key": "Z", "code": "KeyZ", "ctrlKey": True}, 0),
        ({"key": "z", "code": "KeyZ", "ctrlKey": True, "shiftKey": True}, 2),
        ({"key": "я", "code": "KeyZ", "ctrlKey": True}, 0),
        ({"key": "к", "code": "KeyR"}, 2),
        ({"key": "й", "code": "KeyQ"}, 2),
        ({"key": "Escape", "code": "Escape"}, 2),
        # A Latin letter means itself, wherever it lies, and French digits need no Shift.
        ({"key": "u", "code": "KeyF"}, 0),
        ({"key": '"', "code": "Digit3"}, 0),
        ({"key": "à", "code": "Digit0"}, 2),
    ]
    for event, score in presses:
        page.locator("body").dispatch_event("keydown", event)
        expect(page.locator("#score")).to_have_text(str(score))
        if event["code"] == "KeyQ":
            expect(card(page, "Qh")).to_have_attribute("aria-pressed", "true")


def test_automatic_dark_mode_leaves_the_day_theme_as_drawn(open_page):
    page = open_page("/rules", size=PHONE, color_scheme="dark")
    prefer(page, {"Day": True})
    page.reload(wait_until="networkidle")
    expect(page.locator("html")).to_have_attribute("data-theme", "day")
    heading = page.get_by_role("heading", level=1)
    drawn = heading.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert heading.screenshot() == drawn
