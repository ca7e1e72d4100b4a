"""Race now and challenges, on a phone."""

import re

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.friends import Friend
from tests.browser.playing import PHONE, button, play, tap
from tests.support.accessibility import violations
from tests.support.racing import await_end, begin


def at_table(page, server):
    page.wait_for_url("**/t/*")
    return Friend(page, server)


def test_race_now_from_one_tap_to_a_rating_and_a_rematch(open_page, own_server, new_player):
    page = open_page("/race", size=PHONE, on=own_server)
    tap(button(page, "Race now"))
    me = at_table(page, own_server)
    rival = new_player(own_server).race_now()
    begin(own_server, me.tab, rival)
    expect(page.locator(".rival")).to_have_count(2)
    me.await_play()
    while not me.tab.board["score"]:
        me.move()
    tap(button(page, "Chat"))
    expect(page.get_by_label("Message")).to_be_hidden()
    tap(button(page, "Good luck!"))
    expect(me.messages).to_have_text(["Good luck!"])
    tap(button(page, "Close chat"))
    me.give_up()
    rival.do("give_up")

    expect(page.locator("#results-title")).to_have_text("You win!")
    expect(page.locator("#results-rating")).to_have_text(re.compile(r"Provisional rating 1,0\d\d\? \+\d+"))
    expect(button(page, "Race again")).to_be_visible()
    rival.do("rematch")
    expect(page.locator("#results-rematch")).to_have_text("Anonymous (2) wants a rematch.")
    assert violations(page) == []
    tap(button(page, "Rematch"))
    me.await_play(2)

    me.choose("Leave the race")
    me.confirm("Leave")
    page.wait_for_url("**/race")
    rival.await_play(2)
    rival.do("give_up")
    page.goto("/stats")
    assert len(page.locator("#rating polyline").get_attribute("points").split()) == 3
    me.close()


def test_a_game_is_sent_as_a_challenge_and_answered(open_page, server):
    sender = open_page("/play/pharaoh?deal=1", size=PHONE)
    play(sender, [min(Game("pharaoh", Deal.numbered(1)).legal_moves, key=lambda move: not move.cards)])
    tap(button(sender, "More"))
    tap(button(sender.locator("#more"), "Give up"))
    tap(button(sender, "Challenge a friend"))
    sender.get_by_label("From").fill("Ann")
    link = sender.get_by_label("Link to the challenge").input_value()
    with sender.expect_response("**/api/challenges/*"):
        sender.get_by_label("From").blur()

    page = open_page(link, size=PHONE)
    expect(page.get_by_role("heading", level=1)).to_have_text("Ann challenges you")
    assert violations(page) == []
    page.get_by_label("Your name").fill("Bob")
    tap(button(page, "Start"))
    friend = at_table(page, server)
    friend.await_play()
    friend.give_up()
    await_end(server, friend.tab)
    expect(page.locator("#standings tbody .name")).to_have_text(["Ann’s recording", "Bob"])
    tap(button(page, "Send one back"))
    page.wait_for_url(lambda url: friend.code not in url)
    friend.close()

    sender.goto("/race")
    expect(sender.locator(".race-sent")).to_contain_text("Answered by Bob")
