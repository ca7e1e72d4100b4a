"""Whatever befalls a page in a race, its player comes back to their own seat and board."""

import time

from playwright.sync_api import expect

from tests.browser.friends import BY_SOCKET, WAYS, visit_fixture  # noqa: F401
from tests.browser.loading import wait_for_worker
from tests.browser.playing import PHONE, button, play, stock, tap, wait_until_stored

UNREACHABLE = "WebSocket connection|net::ERR_"


def test_reload_second_tab_lost_network_and_restart(visit, new_player, own_server):
    code = new_player(own_server).new_table()
    ana = visit(code, on=own_server, expected_errors=UNREACHABLE).join("Ana")
    page, notices = ana.page, ana.page.locator("#toasts")
    tap(button(page, "Start"))
    ana.await_play()
    seat = ana.tab.view["you"]
    for _ in range(3):
        ana.move()

    page.reload()
    ana.expect_board(page)
    expect(page.locator(".rival").first).to_have_attribute("data-member", seat)

    second = page.context.new_page()
    second.goto(page.url)
    ana.expect_board(second)
    play(second, "draw")
    ana.tab.until(lambda: ana.tab.board["moves"] == 4)
    second.close()
    ana.expect_board(page)

    wait_for_worker(page)
    page.context.set_offline(True)
    expect(notices).to_contain_text("Reconnecting…")
    play(page, [ana.next_move()])
    page.context.set_offline(False)
    ana.expect_toast("Reconnected.")
    expect(notices).not_to_contain_text("Reconnecting…")
    ana.tab.until(lambda: ana.tab.board["moves"] == 5)
    ana.expect_board(page)

    move = ana.next_move()
    ana.close()
    del ana.tab
    own_server.kill()
    expect(notices).to_contain_text("Reconnecting…")
    play(page, [move])
    ana.say("Still there?")
    expect(page.locator("#chat-unsent")).to_contain_text("Still there?")
    own_server.start()
    ana.expect_toast("Reconnected.")
    wait_until_stored(page)
    expect(ana.messages).to_have_text(["Still there?"])
    expect(page.locator("#chat-unsent")).to_be_empty()
    assert (ana.tab.view["you"], ana.tab.board["moves"]) == (seat, 6)
    ana.expect_board(page)


def test_a_race_on_a_slow_link(visit, new_player, slow_link):
    code = new_player().new_table()
    ana = visit(code, link=slow_link(), size=PHONE).join("Ana")
    page, bo = ana.page, new_player().sit(code, "Bo")
    # The second choice is made before the first has its answer.
    page.get_by_label("Time limit").select_option(label="30 minutes")
    page.get_by_label("Game", exact=True).select_option("standard")
    expect(page.get_by_label("Time limit")).to_have_value("1800")
    tap(button(page, "Start"))
    ana.await_play()
    assert [ana.tab.view["settings"][name] for name in ("time_limit", "game")] == [1800, "standard"]
    ana.hurry(most_takes=2)
    ana.expect_board()
    for way in WAYS:
        ana.move(way)
        ana.expect_board()

    play(page, [ana.next_move()])
    made = ana.tab.board["moves"]
    page.reload()
    wait_until_stored(page)
    ana.expect_board()
    assert ana.tab.board["moves"] == made + 1
    ana.give_up()
    bo.await_play()
    bo.do("give_up")
    expect(page.locator("#standings [aria-current] td b")).to_have_text(str(ana.tab.board["score"]))


def test_offline_taps_stop_at_an_unseen_card_and_outlive_the_tab(visit, new_player):
    code = new_player().new_table()
    ana = visit(code).join("Ana")
    page, context = ana.page, ana.page.context
    tap(button(page, "Start"))
    ana.await_play()
    ana.make(["draw"] * 3, BY_SOCKET)

    # A connection that has died without a word.
    page.route_web_socket("**/ws/*", lambda socket: None)
    page.reload()
    play(page, ["draw"] * 10)
    ana.say("Anyone there?")
    expect(stock(page)).to_have_text("20")
    page.close()

    page = context.new_page()
    page.goto("/rules")
    tap(page.get_by_role("link", name="Back to your table"))
    expect(page.locator("#chat-lines .chat-said p")).to_have_text(["Anyone there?"])
    wait_until_stored(page)
    ana.expect_board(page)
    assert ana.tab.board["moves"] == 4


def test_a_command_that_the_last_release_kept_with_the_tab_is_sent(visit, new_player):
    code = new_player().new_table()
    ana = visit(code).join("Ana")
    kept = [f"khufu.pending:/ws/{code}", '[{"type": "say", "text": "Still here", "id": "old"}]']
    ana.page.evaluate("(kept) => sessionStorage.setItem(...kept)", kept)
    ana.page.reload()
    expect(ana.messages).to_have_text(["Still here"])


def test_a_watcher_follows_someone_who_is_here_and_the_host_ends_the_wait(visit, new_player):
    code = new_player().new_table()
    gone, bo = new_player().sit(code, "Gone"), new_player().sit(code, "Bo")
    gone.do("start", round=1)
    bo.await_play()
    ana = visit(code).join("Ana")
    gone.do("make_host", member=ana.tab.view["you"])
    gone.socket.close()
    expect(ana.status).to_have_text("Watching Bo")
    tap(button(ana.page, "End round"))
    ana.confirm("End round")
    standings = ana.page.get_by_role("table", name="Standings")
    expect(standings.locator("td.place")).to_have_text(["–", "–"])
    expect(standings.locator("small")).to_have_text(["Out of time", "Out of time"])
    # The offer is a toast, which would not wait.
    ana.page.clock.pause_at(time.time() + 60)
    ana.page.goto("/rules")
    tap(button(ana.page, "Back to your table"))
    expect(standings).to_be_visible()
