"""Coming to a table, talking at it, and going away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import playing
from tests.browser.friends import visit_fixture  # noqa: F401
from tests.browser.playing import PHONE, button, tap, wait_until_stored
from tests.support.accessibility import violations


def test_the_host_invites_and_sets_up_and_a_guest_reads_it(visit, new_player):
    code = new_player().new_table()
    ana = visit(code, plain_http=True)
    tap(button(ana.page, "Sit down"))
    expect(ana.page.locator("#door").get_by_role("alert")).to_have_text("Type a name first.")
    ana.join("Ana")
    link = ana.page.get_by_label("Invitation link").input_value()
    assert link == ana.page.url
    expect(ana.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    tap(button(ana.page, "Copy link"))
    ana.expect_toast("Link copied.")
    ana.page.get_by_label("Message").press("ControlOrMeta+V")
    expect(ana.page.get_by_label("Message")).to_have_value(link)

    bo = visit(code, size=PHONE)
    preview = bo.page.locator('meta[property^="og:"]').evaluate_all("tags => tags.map((tag) => tag.content)")
    assert "Play Pyramid Solitaire with friends · Khufu" in preview
    assert not any("Ana" in text for text in preview)
    assert violations(bo.page) == []
    bo.join("Bo")
    ana.page.get_by_label("Game", exact=True).select_option("pharaoh")
    ana.page.get_by_label("Together").check()
    ana.page.get_by_label("Deals").select_option("easy")
    tap(ana.page.locator("summary", has_text="House rules"))
    ana.page.get_by_label("Unlimited").check()
    ana.page.get_by_label("Clear all 52").check()
    words = ["Pharaoh", "Together", "No limit", "Easy", "Unlimited passes, clear all 52"]
    expect(bo.page.locator("#setup-words b")).to_have_text(words)
    ana.page.reload()
    expect(ana.page.get_by_label("Unlimited")).to_be_checked()
    expect(ana.page.get_by_label("Deals")).to_have_value("easy")
    assert violations(ana.page) == []

    ana.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    tap(button(ana.page, "QR code"))
    expect(ana.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    tap(button(bo.page, "Invite"))
    commands = bo.page.get_by_role("dialog").locator("code")
    expect(commands).to_have_text(["make run HOST=0.0.0.0", "khufu serve --host 0.0.0.0"])


def test_names_and_messages_stay_text_and_anyone_can_be_muted(visit, new_player):
    code = new_player().new_table()
    name, text = "<img src=x onerror=a()>", '<script>alert(1)</script> &amp; <b id="bold">'
    ana = visit(code).join(name)
    twin = new_player().sit(code, name)
    ana.say(text)
    expect(ana.messages).to_have_text([text])
    twin.do("say", text="שלום! 🎉")
    expect(ana.messages).to_have_text([text, "שלום! 🎉"])
    expect(ana.messages.last).to_have_css("direction", "rtl")
    expect(ana.page.locator(".seat .name")).to_have_text([name, f"{name} (2)"])
    expect(ana.page.locator('img[src="x"], #bold')).to_have_count(0)

    button(ana.page, f"Mute {name} (2)").press("Enter")
    expect(button(ana.page, f"Unmute {name} (2)")).to_be_focused()
    twin.do("say", text="Anyone there?")
    ana.page.reload()
    expect(ana.messages).to_have_text([text])
    tap(button(ana.page, f"Unmute {name} (2)"))
    expect(ana.messages).to_have_count(3)

    tap(button(ana.page, "Change my name"))
    ana.page.get_by_label("New name").fill("A" * 25)
    tap(button(ana.page, "Save"))
    expect(ana.page.locator("#rename-error")).to_contain_text("at most 24 characters")
    ana.page.get_by_label("New name").fill("Ana")
    with ana.page.expect_response(lambda answer: '"nickname":"Ana"' in (answer.request.post_data or "")):
        tap(button(ana.page, "Save"))
    expect(ana.page.locator(".seat .name")).to_have_text(["Ana", name])
    twin.socket.close()
    expect(ana.seat(name)).to_contain_text("Away")
    ana.page.goto(f"/t/{new_player().new_table()}")
    expect(ana.page.get_by_label("Your name")).to_have_value("Ana")


def test_the_host_removes_locks_and_leaves(visit, new_player):
    code = new_player().new_table()
    ana, bo = visit(code).join("Ana"), visit(code).join("Bo")
    cy = new_player().sit(code, "Cy")
    expect(bo.seat("Cy")).to_be_visible()
    expect(bo.page.get_by_role("button", name="Remove")).to_have_count(0)
    tap(button(ana.page, "Remove Bo"))
    ana.confirm("Remove")
    expect(bo.page.locator("#closed")).to_contain_text("The host has removed you from this table.")
    expect(bo.page.get_by_label("Message")).to_be_hidden()
    expect(ana.page.locator(".seat .name")).to_have_text(["Ana", "Cy"])

    stranger = visit(code)
    ana.page.get_by_label("Lock the table").check()
    expect(stranger.page.get_by_role("heading", name="This table is locked")).to_be_visible()
    latecomer = visit(code, size=PHONE, expected_errors="403")
    expect(latecomer.page.get_by_role("heading", name="This table is locked")).to_be_visible()
    assert violations(latecomer.page) == []
    ana.page.get_by_label("Lock the table").uncheck()
    for outside in (stranger, latecomer):
        expect(outside.page.get_by_role("heading", name="Join Ana’s table")).to_be_visible()
    ana.page.get_by_label("Lock the table").check()

    ana.choose("Leave the table")
    ana.confirm("Leave")
    expect(ana.page).to_have_url(re.compile(r":\d+/$"))
    cy.until(lambda: cy.view["host"] == cy.view["you"])


def test_the_chat_keeps_a_readers_place_and_keys_and_focus_go_where_they_should(visit, new_player):
    code = new_player().new_table()
    ana = visit(code).join("Ana")
    page, bo = ana.page, new_player().sit(code, "Bo")
    expect(page.get_by_role("heading", name="Invite your friends")).to_be_focused()
    for number in range(4):
        bo.do("say", text=f"{number} " + "and so on " * 45)
    expect(ana.messages).to_have_count(4)
    page.locator("#chat-scroll").press("Home")
    page.wait_for_function("() => document.querySelector('#chat-scroll').scrollTop === 0")
    # The page hears of a scroll with its next frame.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    bo.do("say", text="Ready?")
    expect(page.locator("#voice")).to_contain_text("Bo says: Ready?")
    expect(ana.messages.last).not_to_be_in_viewport()
    tap(button(page, "New lines"))
    expect(ana.messages.last).to_be_in_viewport()

    tap(button(page, "Add bot"))
    page.locator(".seat", has_text="Steady bot").get_by_role("button", name="Remove").press("Enter")
    expect(button(page, "Remove Bo")).to_be_focused()
    page.keyboard.press("?")
    expect(page.locator("#help kbd")).to_have_text(["Enter", "D", "C", "M", "Esc"])
    ana.tab.do("start", round=1)
    ana.await_play()
    expect(page.locator("#help")).to_be_hidden()
    expect(page.locator("#board :focus")).to_have_count(1)
    page.keyboard.press("m")
    expect(page.get_by_label("Message")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#board :focus")).to_have_count(1)
    tap(button(page, "Players"))
    ana.tab.do("give_up")
    ana.tab.do("end_round", round=1)
    expect(page.get_by_role("heading", name="Nobody scored")).to_be_focused()


def test_the_host_hands_the_table_over(visit, new_player):
    code = new_player().new_table()
    ana, bo = visit(code).join("Ana"), visit(code).join("Bo")
    expect(button(bo.page, "Start")).to_be_hidden()
    tap(button(ana.page, "Make Bo the host"))
    ana.confirm("Make host")
    expect(button(bo.page, "Start")).to_be_visible()
    expect(button(bo.page, "Make Ana the host")).to_be_visible()
    expect(ana.page.locator("#waiting")).to_have_text("Waiting for Bo to start")


def test_a_full_table_says_so_and_lets_one_watch_until_a_seat_is_free(visit, new_player):
    code = new_player().new_table()
    tabs = [new_player().sit(code, f"Player {number}") for number in range(7)]
    late = visit(code)
    late.page.get_by_label("Your name").fill("Zed")
    tabs.append(new_player().sit(code, "Quicker"))
    tap(button(late.page, "Sit down"))
    expect(late.page.locator("#door").get_by_role("alert")).to_contain_text("All eight seats are taken.")
    late.join("Zed", "Watch instead")
    expect(late.page.locator("#watching .name")).to_have_text(["Zed"])

    tabs[0].do("leave")
    tap(button(late.page, "Sit down"))
    expect(late.page.locator("#seated .name").last).to_have_text("Zed")
    expect(late.seat("Player 1")).to_contain_text("Host")
    late.choose("Give up my seat and watch")
    expect(late.page.locator("#watching .name")).to_have_text(["Zed"])


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_double_tap_is_one_action(visit, new_player, touch):
    ana = visit(new_player().new_table(), size=PHONE, touch=touch).join("Ana")
    page = ana.page

    def double_tap(target, parts, count):
        def rearranged():
            expect(page.locator(parts)).to_have_count(count)
            wait_until_stored(page)

        playing.double_tap(target, rearranged)
        ana.tab.sync()

    double_tap(button(page, "Add bot"), ".seat", 2)
    assert len(ana.tab.view["members"]) == 2
    ana.tab.do("add_bot")
    expect(page.locator(".seat")).to_have_count(3)
    double_tap(page.get_by_role("button", name="Remove").first, ".seat", 2)
    assert len(ana.tab.view["members"]) == 2
    double_tap(button(page, "Start"), "#countdown", 1)
    assert ana.tab.round["number"] == 1
    expect(page.locator("dialog[open], .round-counter:visible")).to_have_count(0)


def test_an_unknown_link_gets_a_friendly_page(open_page):
    page = open_page("/t/aaaa-bbbb-cccc", expected_errors="404")
    expect(page.get_by_text("There is no table at this link.")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the cards")).to_be_visible()
