"""The menu of languages, a link's language, and what a script or an input method does to words."""

from playwright.sync_api import expect

from khufu.locales import Languages
from tests.browser.playing import SMALL_DESKTOP, in_modules, page_of

_IS_KEPT = """async (code) => {
    const page = await (await caches.match("/", { ignoreVary: true }))?.text();
    const { active, installing } = await navigator.serviceWorker.ready;
    return Boolean(page?.includes(`<html lang="${code}"`)) && !installing && active.scriptURL.endsWith(code);
}"""


def test_a_choice_from_the_menu_replaces_a_links_language_and_is_kept_for_offline(open_page):
    page = open_page("/rules?lang=fr", size=SMALL_DESKTOP, service_workers="allow", expected_errors="ERR_")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.locator(".preferences-button").click()
    expect(page.locator("[name=language]")).to_have_value("fr")
    page.locator("[name=language]").select_option(label="Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")

    assert any(page.wait_for_timeout(50) or page.evaluate(_IS_KEPT, "de") for _ in range(400))
    page.context.set_offline(True)
    page.goto("/play/giza?deal=1")
    assert page.evaluate("JSON.parse(boot.textContent).owner") is None
    expect(page.locator(".game-button")).to_have_text(Languages().by_code["de"].translation("Giza"))
    assert page.evaluate("catalogue.language") == "de"


def test_a_table_opened_in_arabic(open_page, new_player):
    player = new_player()
    code = player.new_table()
    player.sit(code, "Ann!")
    page = page_of(open_page, player, f"/t/{code}?lang=ar", size=SMALL_DESKTOP, locale="ar-EG")

    # What is copied for a friend names no language.
    assert page.url.endswith(code)
    worded = in_modules(
        page,
        ["i18n/messages"],
        """({ t }) => t("{name} {card} {own} {n}", { name: "Ann!", card: "10♦", own: "علي", n: 12 })""",
    )
    assert worded == "\u2068Ann!\u2069 \u206810♦\u2069 علي 12"

    field, keys = page.locator("#chat-text"), page.context.new_cdp_session(page)
    field.fill("ni")
    # Safari's Enter at the end of a composition.
    keys.send(
        "Input.dispatchKeyEvent",
        {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"},
    )
    expect(field).to_have_value("ni")
    field.fill("你好")
    field.press("Enter")
    expect(page.locator("#chat-lines .chat-said")).to_contain_text(["你好"])
    expect(page.locator("#chat-lines .chat-said")).to_have_count(1)
    assert not set(page.locator("body").text_content()) & set("٠١٢٣٤٥٦٧٨٩")
