"""The menu of languages, a link's language, and what a script or an input method does to words."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, page_of, run_script, tap


def test_keys_move_through_the_languages_and_a_confirmed_one_replaces_a_links(open_page):
    page = open_page("/rules?lang=fr")
    tap(page.locator(".preferences-button"))
    menu = page.locator("[name=language]")
    expect(menu).to_have_value("fr")
    saved = []
    page.on("request", lambda request: request.method == "PATCH" and saved.append(request.post_data_json))
    for _ in range(2):
        menu.press("ArrowUp")
    expect(menu).to_have_value("de")
    menu.press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert saved == [{"language": "de"}]

    tap(page.locator(".preferences-button"))
    menu.press("ArrowDown")
    tap(button(page, "Diese Sprache verwenden"))
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_the_reminder_of_pairs_keeps_its_sums_apart_in_arabic(open_page):
    page = open_page("/?lang=ar", size=(390, 844))
    sums = page.locator(".board-pairs > *")
    expect(sums).to_have_count(7)
    boxes = sums.evaluate_all("""parts => parts.map((part) => {
        const range = new Range();
        range.selectNodeContents(part);
        return range.getBoundingClientRect().toJSON();
    })""")
    for at, one in enumerate(boxes):
        for other in boxes[:at]:
            gap = max(one["left"] - other["right"], other["left"] - one["right"])
            assert gap >= 6 or abs(one["top"] - other["top"]) > one["height"] / 2


def test_a_table_opened_in_arabic(open_page, new_player):
    player = new_player()
    code = player.new_table()
    player.sit(code, "Ann!")
    page = page_of(open_page, player, f"/t/{code}?lang=ar", locale="ar-EG")

    # What is copied for a friend names no language.
    assert page.url.endswith(code)
    worded = run_script(
        page,
        """import { t } from "ui/i18n/messages";
        export default () =>
            t("{name} {card} {own} {n}", { name: "Ann!", card: "10♦", own: "علي", n: 12 })""",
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


@pytest.mark.parametrize(
    ("code", "glyph", "letter"), [("fr", "V", "V"), ("ru", "u412", "\N{CYRILLIC CAPITAL LETTER VE}")]
)
def test_the_board_and_the_lesson_show_a_jack_by_the_letter_of_the_language(open_page, code, glyph, letter):
    page = open_page(f"/?lang={code}", size=(320, 640))
    expect(page.locator(".inline-card[data-suit=c]")).to_have_text(letter)
    expect(page.locator('[data-card="Jc"] .card-rank')).to_have_attribute(
        "href", re.compile(f"#rank-{glyph}$")
    )
