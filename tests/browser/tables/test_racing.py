"""Race now and challenges, on a phone."""

import re

from playwright.sync_api import expect

from khufu import Deal, Game
from tests.browser.friends import Friend
from tests.browser.playing import PHONE, button, play, tap
from tests.support.accessibility import violations
from tests.support.racing import await_end, begin, finish, link_to, play_steadily


def at_table(page, server):
    page.wait_for_url("**/t/*")
    return Friend(page, server)


def race_with(page, server, *players):
    code = page.request.post("/api/race").json()["code"]
    tabs = [player.race_now() for player in players]
    page.goto(f"/t/{code}")
    me = Friend(page, server)
    begin(server, me.tab, *tabs)
    me.await_play()
    return me, *tabs


def test_race_now_from_one_tap_to_a_rating_and_a_rematch(open_page, server, new_player):
    page = open_page("/race", size=PHONE)
    tap(button(page, "Race now"))
    me = at_table(page, server)
    rival = new_player().race_now()
    begin(server, me.tab, rival)
    expect(page.locator(".rival")).to_have_count(2)
    me.await_play()
    server.advance(1)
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
    expect(page.locator("#last-change")).to_have_text(re.compile("Last race: \N{MINUS SIGN}[0-9]+"))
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
    for news in ("Nothing was sent", "Sent back"):
        tap(button(page, "Send one back"))
        page.wait_for_url(lambda url, code=friend.code: code not in url)
        friend.close()
        friend = at_table(page, server)
        friend.await_play()
        if news == "Sent back":
            friend.move()
        friend.give_up()
        expect(page.locator("#results-reply")).to_contain_text(news)
    friend.close()

    sender.goto("/race")
    expect(sender.get_by_role("region", name="Your challenges")).to_contain_text("Answered by Bob")
    expect(sender.get_by_role("region", name="Sent back to you")).to_contain_text("Bob challenges you")


def test_a_recording_that_undid_and_gave_up_says_so(open_page, server, new_player):
    ann = new_player()
    game = ann.new_game(deal=5)
    game.play("draw", "draw")
    game.do("undo")
    game.do("give_up")
    link = f"/c/{link_to(ann, game)}"
    page = open_page(link, size=PHONE)
    tap(button(page, "Start"))
    friend = at_table(page, server)
    friend.await_play()
    friend.give_up()
    await_end(server, friend.tab)
    notes = page.locator("#standings tbody tr:not([aria-current]) small")
    expect(notes).to_have_text("Recording · Gave up · With help or retries")
    friend.close()
    page.goto(link)
    name, note = (page.locator(f"tr[aria-current] {part}").bounding_box() for part in ("bdi", "small"))
    assert note["y"] > name["y"] + name["height"] / 2, "Beside the name, the note would crowd it out."


def test_a_racer_who_goes_offline_is_told_the_rule_and_what_it_did(open_page, server, new_player):
    page = open_page("/race", size=PHONE)
    sockets, online = [], [True]

    def relay(socket):
        if online[0]:
            sockets.extend((socket, socket.connect_to_server()))
        else:
            socket.close()

    page.route_web_socket("**/ws/*", relay)
    me, rival = race_with(page, server, new_player())
    server.advance(6)
    play_steadily(me.tab, 20)
    me.close()
    online[0] = False
    for socket in sockets:
        socket.close()
    expect(page.locator("#toasts")).to_contain_text("After 30 seconds offline, your race ends")
    rival.until(lambda: len(rival.here) == 1)
    # The server counts from when it first notices.
    for _ in range(12):
        server.advance(5)
        rival.sync()
    rival.until(lambda: any(each["state"] != "playing" for each in rival.round["progress"]))
    online[0] = True
    expect(page.locator("#status-detail")).to_contain_text("You were away for 30 seconds")
    expect(button(page, "Race again")).to_be_visible()
    rival.do("give_up")
    expect(page.locator("#results-title")).to_have_text("You win!")
    expect(page.locator("#results-away")).to_contain_text("Your score stands.")


def test_whoever_sits_out_a_rematch_keeps_the_results_and_can_race_again(open_page, server, new_player):
    page = open_page("/race", size=PHONE)
    me, *others = race_with(page, server, new_player(), new_player())
    me.give_up()
    expect(button(page, "Race again")).to_be_visible()
    finish(server, *others)
    expect(page.locator("#standings")).to_be_visible()
    for tab in others:
        tab.do("rematch")
    expect(page.locator("#results-rematch")).to_contain_text("The rematch starts in")
    server.advance(10)
    expect(page.locator("#results-rematch")).to_have_text("The rematch went on without you.")
    expect(page.locator("#standings tbody tr")).to_have_count(3)
    tap(button(page, "Race again"))
    page.wait_for_url(lambda url: me.code not in url)
    page.go_back()
    expect(page.locator("#standings, .replay-players")).to_be_visible()
    me.close()
