from playwright.sync_api import expect

from tests.browser.loading import wait_for_worker
from tests.browser.playing import PHONE, expect_toast, open_preferences, wait_until, wait_until_stored
from tests.support.accessibility import THEMES, add_axe

SWITCHES = {
    "Four-colour suits": "data-four-colour",
    "Large ranks": "data-large-ranks",
    "Left-handed layout": "data-left-handed",
    "Hide score and clock": "data-hide-score",
}


def saving(page, **values):
    """Waits for the server to answer with these preferences."""
    return page.expect_response(
        lambda answer: answer.url.endswith("/api/preferences") and values.items() <= answer.json().items()
    )


def test_changes_apply_at_once_reach_other_tabs_and_survive_a_reload(open_page):
    page = open_page("/rules", size=PHONE)
    other_tab = page.context.new_page()
    other_tab.goto("/rules")
    page.bring_to_front()
    dialog = open_preferences(page)
    diamond = dialog.locator(".card-face[data-suit=d]")
    red = diamond.evaluate("face => getComputedStyle(face).color")

    dialog.get_by_label("Oasis").check()
    dialog.get_by_label("Fast").check()
    for label in SWITCHES:
        dialog.get_by_label(label).check()
    expect(diamond).not_to_have_css("color", red)
    with saving(page, nickname='<b>"Nefer"'):
        dialog.get_by_label("Nickname").fill(' <b>"Nefer" ')
        page.keyboard.press("Escape")
    page.reload()

    for tab in (page, other_tab):
        root = tab.locator("html")
        expect(root).to_have_attribute("data-theme", "oasis")
        expect(root).to_have_attribute("data-animation", "fast")
        for attribute in SWITCHES.values():
            expect(root).to_have_attribute(attribute, "")
    expect(open_preferences(page).get_by_label("Nickname")).to_have_value('<b>"Nefer"')
    expect(dialog.get_by_label("Large ranks")).to_be_checked()


def test_a_page_that_was_on_its_way_during_a_change_does_not_undo_it(open_page):
    page = open_page("/rules", plain_http=True)
    late, held = page.context.new_page(), []
    late.route("**/static/rules*.js", lambda route: held.append(route))
    late.goto("/rules", wait_until="commit")
    wait_until(page, lambda: held, "The page's script was not asked for.")
    open_preferences(page).get_by_label("Oasis").check()
    wait_until_stored(page)
    held[0].continue_()
    late.wait_for_load_state()
    for tab in (late, page):
        expect(tab.locator("html")).to_have_attribute("data-theme", "oasis")


def test_a_refused_change_is_taken_back_and_one_made_offline_is_saved_later(open_page):
    page = open_page("/rules", expected_errors="400|ERR_INTERNET_DISCONNECTED")
    dialog = open_preferences(page)
    nickname = dialog.get_by_label("Nickname")
    nickname.evaluate("input => input.removeAttribute('maxlength')")
    nickname.fill("x" * 25)
    nickname.blur()
    expect_toast(page, "A name has at most 24 characters.")
    expect(dialog.get_by_role("status")).to_be_attached()
    expect(nickname).to_have_value("")

    wait_for_worker(page)
    page.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: request.method == "PATCH"):
        dialog.get_by_label("Day", exact=True).check()
    expect(page.locator("html")).to_have_attribute("data-theme", "day")
    with saving(page, theme="day"):
        page.context.set_offline(False)


_TOO_FAINT = """() => {
    const { Color, flattenColors, getContrast } = axe.commons.color;
    const probe = document.body.appendChild(document.createElement("i"));
    const colour = (token) => {
        probe.style.color = `var(--${token})`;
        return new Color().parseString(getComputedStyle(probe).color);
    };
    const seats = Array.from({ length: 8 }, (_, seat) => `seat-${seat}`);
    const surfaces = ["sky", "horizon", "dialog"].map(colour);
    surfaces.push(flattenColors(colour("raised"), colour("dialog")));
    return ["text", "muted", "accent", "good", "bad", ...seats].filter((token) =>
        surfaces.some((surface) => !(getContrast(surface, colour(token)) >= 4.5)));
}"""


def test_every_text_colour_reads_on_every_surface(open_page):
    """axe-core cannot judge text over the backdrop's picture, so the tokens are compared directly."""
    page = open_page("/rules", size=PHONE)
    preferences = open_preferences(page)
    add_axe(page)
    for theme in THEMES:
        preferences.get_by_label(theme.title(), exact=True).check()
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert page.evaluate(_TOO_FAINT) == [], theme
