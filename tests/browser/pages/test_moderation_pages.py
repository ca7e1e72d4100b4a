"""A reporter, an admin and the player whom it concerns, each in a browser."""

from playwright.sync_api import expect

from tests.browser.friends import visit_fixture  # noqa: F401
from tests.browser.playing import PHONE, button, cut_off, expect_toast, page_of, reconnect, tap
from tests.support import accounts
from tests.support.accessibility import violations
from tests.support.moderation import make_admin
from tests.support.racing import link_to, named

NAME, MESSAGE, NOTE, REASON = "<u>Bob</u>", "<u>Rude</u>", "<u>Look</u>", "<u>Be kind</u> {name}"


def test_from_a_report_to_a_hidden_message_and_a_silence_and_back(visit, open_page, server, new_player):
    code = new_player().new_table()
    ann, bob = visit(code).join("Ann"), visit(code).join(NAME)
    bob.say(MESSAGE)
    expect(ann.messages).to_have_text([MESSAGE])
    tap(button(ann.page.locator("#chat"), "Report a player"))
    ann.page.get_by_role("radio", name=MESSAGE).check()
    ann.page.get_by_label("What is wrong?").fill(NOTE)
    tap(button(ann.page.locator("#report"), "Send"))
    ann.expect_toast("Thank you. Your report has been sent.")

    admin = page_of(open_page, make_admin(new_player(), server, f"<u>{code}</u>"), "/admin", size=PHONE)
    case = admin.get_by_role("article").filter(has_text=NOTE)
    expect(case.locator("[aria-current]")).to_have_text(f"{NAME} {MESSAGE}")
    case.get_by_label("Hide the message").check()
    case.get_by_label("Silence").check()
    case.get_by_label("For how long").select_option("A week")
    case.get_by_label("Reason").fill(REASON)
    tap(button(case, "Apply"))
    expect(case).to_have_count(0)

    expect(ann.messages).to_have_count(0)
    expect(bob.page.locator(".toast[data-sticky]")).to_contain_text(REASON)
    bob.say("Sorry")
    bob.expect_toast(
        "An admin has stopped you from chatting and from changing your name. This ends within 7 days. "
        f"The reason: “{REASON}”"
    )
    acts = admin.get_by_role("region", name="Latest acts").get_by_role("listitem").filter(has_text=REASON)
    expect(acts).to_contain_text([f"by <u>{code}</u>"] * 2)
    assert [page.locator("u").count() for page in (ann.page, bob.page, admin)] == [0, 0, 0]

    for undone in (1, 2):
        tap(button(acts, "Undo").first)
        expect(acts.get_by_text("Undone", exact=True)).to_have_count(undone)
        admin.wait_for_load_state()
    bob.say("Sorry")
    expect(ann.messages).to_have_text([MESSAGE, "Sorry"])


def test_a_challenge_shows_its_maker_the_link_and_lets_a_friend_report_the_name(open_page, new_player):
    maker = named(new_player(), NAME)
    path = f"/c/{link_to(maker, accounts.play_through(maker, 'pharaoh', won=True))}"
    own = page_of(open_page, maker, path)
    expect(own.get_by_label("Link to the challenge")).to_have_value(maker.url + path)

    page = open_page(path, size=PHONE, expected_errors="ERR_FAILED")
    tap(button(page, "Report a player"))
    dialog = page.get_by_role("dialog", name="Report a player")
    expect(dialog.get_by_role("radio", name=NAME)).to_be_checked()
    expect(dialog).to_contain_text("for 90 days")
    dialog.get_by_label("What is wrong?").fill("The name")
    cut_off(page, "/api/reports")
    tap(button(dialog, "Send"))
    expect(dialog.get_by_role("alert")).to_contain_text("can’t be reached")
    expect(dialog.get_by_label("What is wrong?")).to_have_value("The name")
    assert violations(page) == []
    reconnect(page)
    tap(button(dialog, "Send"))
    expect_toast(page, "Thank you. Your report has been sent.")
    expect(dialog).to_be_hidden()
