"""Whatever befalls a page in a race, its player comes back to their own seat and board."""

from playwright.sync_api import expect

from tests.browser.friends import visit_fixture  # noqa: F401
from tests.browser.playing import button, play, stock, wait_until_stored

UNREACHABLE = "WebSocket connection|net::ERR_"


def expect_board(page, tab):
    """The page shows what the server holds."""
    tab.sync()
    board = tab.board
    shown = [place for place in range(28) if place not in board["gone"]] + board["waste"][-1:]
    page.wait_for_function(
        """(wanted) => [...document.querySelectorAll("[data-card]")]
            .map((card) => card.dataset.card).join() === wanted.join()""",
        arg=[board["cards"][place] for place in shown],
    )
    expect(stock(page)).to_have_text(str(len(board["stock"])))
    expect(page.locator(".rival").first).to_have_attribute("data-member", tab.view["you"])


def test_reload_second_tab_lost_network_and_restart(visit, new_player, own_server):
    code = new_player(own_server).new_table()
    ana = visit(code, on=own_server, expected_errors=UNREACHABLE).join("Ana")
    page, notices = ana.page, ana.page.locator("#toasts")
    page.get_by_label("Time limit").select_option(label="30 minutes")
    button(page, "Start").click()
    ana.await_play()
    seat = ana.tab.view["you"]
    for _ in range(3):
        ana.move()

    page.reload()
    expect_board(page, ana.tab)

    second = page.context.new_page()
    second.goto(page.url)
    expect_board(second, ana.tab)
    play(second, "draw")
    ana.tab.until(lambda: ana.tab.board["moves"] == 4)
    second.close()
    expect_board(page, ana.tab)

    page.context.set_offline(True)
    expect(notices).to_contain_text("Reconnecting…")
    play(page, [ana.next_move()])
    page.context.set_offline(False)
    ana.expect_toast("Reconnected.")
    expect(notices).not_to_contain_text("Reconnecting…")
    ana.tab.until(lambda: ana.tab.board["moves"] == 5)
    expect_board(page, ana.tab)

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
    expect_board(page, ana.tab)
