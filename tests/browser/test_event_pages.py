"""An event on phones, with its big screen."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, cards_in_play, play, share_session
from tests.support.accessibility import violations

_LINES = "name => Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight))"


def test_an_event_from_hosting_to_the_podium(open_page, server, new_player):
    host = open_page("/race", size=PHONE, touch=True)
    host.get_by_role("link", name="Host an event").tap()
    code = host.locator(".event-code").inner_text()
    host.get_by_role("combobox", name="Rounds").select_option("1")
    projector = host.context.new_page()
    projector.goto(f"{host.url}/projector")

    ann, phone = new_player(), open_page(None, size=PHONE, touch=True)
    share_session(phone, ann)
    phone.goto("/e")
    phone.get_by_label("Event code").fill(" ".join(code.split()))
    button(phone, "Join").tap()
    phone.get_by_label("Your name").fill("<i>Ann")
    button(phone, "Join").tap()
    button(host, "Rename <i>Ann").tap()
    host.get_by_label("New name").fill("Christopher")
    button(host, "Save").tap()
    expect(phone.get_by_role("heading", name="You are in, Christopher")).to_be_visible()
    expect(button(phone, "Chat")).to_be_hidden()

    tab = ann.visit(phone.url)
    button(host, "Start").tap()
    tab.await_play(1)
    expect(phone.locator("#countdown")).to_be_hidden()
    while not tab.board["score"]:
        moves = tab.board["moves"]
        play(phone, tab.seen.legal_moves[:1], touch=True)
        tab.until(lambda moves=moves: tab.board["moves"] > moves)
    expect(phone.locator("#near [aria-current] .place-number")).to_have_text("1st")
    expect(projector.locator("#places .place-score")).to_have_text(str(tab.board["score"]))
    assert not cards_in_play(projector)

    host.get_by_label("Allow chat").check()
    host.get_by_role("textbox", name="Message").fill("One minute")
    button(host, "Send").tap()
    button(phone, "Chat 1 unread").tap()
    expect(phone.locator("#chat-lines")).to_contain_text("One minute")
    button(phone, "Give up").tap()
    button(phone.locator("#confirm"), "Give up").tap()
    expect(phone.get_by_role("heading", name="You win!")).to_be_visible()
    expect(projector.locator("#podium .name")).to_have_text("Christopher")
    assert projector.locator("#podium .name").evaluate(_LINES) == 1
    assert violations(phone) == violations(host) == []

    phone.goto(host.get_by_label("Host link").input_value())
    button(phone, "Take over").tap()
    expect(phone.get_by_role("link", name="Download results")).to_be_visible()
    host.wait_for_url("**/projector")


def test_the_plan_cannot_be_changed_until_its_script_listens(open_page):
    host = open_page("/race")
    host.route("**/event-host/plan.js", lambda _: None)
    with host.expect_request("**/event-host/plan.js"):
        host.get_by_role("link", name="Host an event").click(no_wait_after=True)
    expect(host.locator("#plan-rounds")).to_be_attached()
    expect(host.locator("#plan-rounds")).to_be_hidden()
    host.unroute_all()
    host.reload()
    expect(host.locator("#plan-rounds")).to_be_visible()
