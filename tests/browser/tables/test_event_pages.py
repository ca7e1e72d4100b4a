"""An event on phones, with its big screen."""

import re

from playwright.sync_api import expect

from tests.browser.friends import Friend
from tests.browser.playing import PHONE, button, cards_in_play, page_of, share_session, tap
from tests.support.accessibility import violations
from tests.support.accounts import start_round
from tests.support.events import host_event, score

_LINES = "name => Math.round(name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight))"


def test_an_event_from_hosting_to_the_podium(open_page, server, new_player):
    host = open_page("/race", size=PHONE)
    tap(host.get_by_role("link", name="Host an event"))
    code = host.locator(".event-code").inner_text()
    host.get_by_role("combobox", name="Rounds").select_option("1")
    projector = host.context.new_page()
    projector.goto(f"{host.url}/projector")

    ann, phone = new_player(), open_page(None, size=PHONE)
    share_session(phone, ann)
    phone.goto("/e")
    phone.get_by_label("Event code").fill(" ".join(code.split()))
    tap(button(phone, "Join"))
    phone.get_by_label("Your name").fill("<i>Ann")
    tap(button(phone, "Join"))
    tap(button(host, "Rename <i>Ann"))
    host.get_by_label("New name").fill("Christopher")
    tap(button(host, "Save"))
    expect(phone.get_by_role("heading", name="You are in, Christopher")).to_be_visible()
    expect(button(phone, "Chat")).to_be_hidden()

    player = Friend(phone, server)
    tab = player.tab
    tap(button(host, "Start"))
    player.await_play()
    player.play_every_way()
    expect(phone.locator("#near [aria-current] .place-number")).to_have_text("1st")
    expect(projector.locator("#places .place-score")).to_have_text(str(tab.board["score"]))
    assert not cards_in_play(projector)

    host.get_by_label("Allow chat").check()
    host.get_by_role("textbox", name="Message").fill("One minute")
    tap(button(host, "Send"))
    tap(button(phone, "Chat 1 unread"))
    expect(phone.locator("#chat-lines")).to_contain_text("One minute")
    tap(button(phone, "Give up"))
    tap(button(phone.locator("#confirm"), "Give up"))
    expect(phone.get_by_role("heading", name="You win!")).to_be_visible()
    expect(projector.locator("#podium .name")).to_have_text("Christopher")
    assert projector.locator("#podium .name").evaluate(_LINES) == 1
    assert violations(phone) == violations(host) == []

    tap(button(host, "Host on another device"))
    phone.goto(host.get_by_label("Host link").input_value())
    tap(button(phone, "Take over"))
    expect(phone.get_by_role("link", name="Download results")).to_be_visible()
    expect(host).to_have_url(re.compile("/projector$"))
    player.close()


def test_the_host_plans_finds_and_removes_and_a_latecomer_waits(open_page, server, new_player):
    teacher = new_player()
    tab = host_event(teacher)
    code = tab.view["code"]
    pupils = [new_player().sit(code, f"Pupil {letter}") for letter in "ABCDEFGHIJKLM"]
    host = page_of(open_page, teacher, f"/e/{code}")
    host.get_by_label("Game", exact=True).select_option("pharaoh")
    host.get_by_role("combobox", name="Rounds").select_option("4")
    host.get_by_label("Time limit").select_option(label="15 minutes")
    expect(host.locator("#detail")).to_have_text("Pharaoh · 4 rounds · 15 minutes")
    host.get_by_label("Find a name").fill("pupil m")
    expect(host.locator("#players .name")).to_have_text(["Pupil M"])
    tap(button(host, "Remove Pupil M"))
    tap(button(host.get_by_role("alertdialog"), "Remove"))
    expect(host.locator("#players-count")).to_have_text("12")

    tap(button(host, "Start"))
    pupils[0].await_play(1)
    late = Friend(open_page(f"/e/{code}", size=PHONE), server).join("Late", "Join")
    expect(late.page.locator("#between-status")).to_have_text("You play the next round.")
    tap(button(host, "End round"))
    tap(button(host.get_by_role("alertdialog"), "End round"))
    expect(late.page.locator("#between-status")).to_contain_text("Round 2 begins in")
    tap(button(host, "Pause"))
    expect(late.page.locator("#between-status")).to_have_text("Waiting for the host to start")
    tap(button(host, "End the event"))
    tap(button(host.get_by_role("alertdialog"), "End the event"))
    expect(host.get_by_role("heading", level=1)).to_have_text("Final results")
    tap(button(host, "One more round"))
    late.await_play(2)
    expect(late.page.locator("#round-name")).to_have_text("Round 2 of 2")
    late.close()


def test_the_event_ends_as_its_dialog_said_and_its_results_then_stand(open_page, server, new_player):
    teacher = new_player()
    tab = host_event(teacher, rounds=3)
    code = tab.view["code"]
    ann, bob = (new_player().sit(code, name) for name in ("Ann", "Bob"))
    start_round(tab, ann, bob)
    score(ann)
    host = page_of(open_page, teacher, "/race")
    tap(host.locator("#events").get_by_role("link"))
    expect(host.locator("#players .name")).to_have_text(["Ann", "Bob"])
    tab.do("end_round", round=1)
    tap(button(host, "End the event"))
    server.advance(20)
    bob.await_play(2)
    score(bob, ann.board["score"] + 1)
    expect(host.locator("#players .name")).to_have_text(["Bob", "Ann"])
    tap(button(host.get_by_role("alertdialog"), "End the event"))
    expect(host.get_by_role("heading", level=1)).to_have_text("Final results")
    expect(host.locator("#players .name")).to_have_text(["Ann", "Bob"])

    late = open_page(f"/e/{code}", size=PHONE)
    expect(late.locator("#podium .name")).to_have_text("Ann")
    expect(late.get_by_label("Your name")).to_be_hidden()
    tap(button(host, "Remove Ann"))
    expect(host.get_by_role("alertdialog")).to_contain_text("You can let them back in")
    tap(button(host.get_by_role("alertdialog"), "Remove"))
    expect(late.locator("#podium .name")).to_have_text("Former player")
    assert violations(host) == violations(late) == []
    tap(button(host, "Let back in"))
    expect(late.locator("#podium .name")).to_have_text("Ann")
