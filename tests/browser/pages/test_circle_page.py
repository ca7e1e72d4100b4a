"""A circle of three, from its start to the Monday after, in Los Angeles and Tokyo."""

from collections import Counter
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.playing import button, page_of, tap
from tests.support import racing
from tests.support.accessibility import violations
from tests.support.circles import ask, play_today
from tests.support.days import LOS_ANGELES, TOKYO, go_to, move_to, next_winter_monday

PHONE = (390, 844)
_LINES_OF_EACH = """(cells) => cells.map((cell) => {
    const range = new Range();
    range.selectNode(document.createTreeWalker(cell, NodeFilter.SHOW_TEXT).nextNode());
    return range.getClientRects().length;
})"""


def rows(page, panel):
    return [" ".join(text.split()) for text in page.locator(f"#circle-{panel} tbody tr").all_inner_texts()]


def test_a_circle_of_three_through_eight_days_in_two_time_zones(own_server, open_page, new_player):
    server = own_server
    server.fix_deal(4)  # Each of the week's games can be won with it.
    ann, bob, cy = (move_to(new_player(server), zone) for zone in (LOS_ANGELES, TOKYO, LOS_ANGELES))
    monday = next_winter_monday(ann)

    def evening(number):
        """Of that day in Los Angeles, from 0 for Monday. In Tokyo it is noon on the next."""
        go_to(server, ann, monday + timedelta(days=number), 27)

    evening(-1)
    west = page_of(open_page, ann, "/today", on=server, size=PHONE, timezone_id="America/Los_Angeles")
    # A first visit asks for the page again, in the device's own time zone.
    west.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    tap(west.get_by_role("link", name="Start a circle"))
    west.get_by_label("Name of the circle").fill("Family")
    west.get_by_label("Your name").fill("Ann")
    tap(button(west, "Start a circle"))
    code = west.locator("#invitation-link").input_value().rpartition("/")[2]
    path = f"/circle/{code}"

    east = open_page(path, on=server, plain_http=True, timezone_id="Asia/Tokyo")
    east.get_by_label("Your name").fill("Bob")
    tap(button(east, "Join"))
    expect(east.locator("#circle-today")).to_contain_text(f"Mon {monday.day} Jan")
    (session,) = (each["value"] for each in east.context.cookies() if each["name"] == "khufu_session")
    bob.http.cookies.set("khufu_session", session, "127.0.0.1")
    ask(cy, code, "join", name="Cy").raise_for_status()

    totals = Counter()

    def plays(name, player, cards):
        score = play_today(server, player, code, cards).board["score"]
        totals[name] += score
        return score

    # Bob is always a day ahead. Ann beats him on Monday only, and Cy plays only at the weekend.
    bobs = [plays("Bob", bob, 1)]
    evening(0)
    bobs.append(plays("Bob", bob, 7))
    west.goto("/today")
    tap(west.get_by_role("link", name="Family Played today: 1 of 3"))
    west.wait_for_url(f"**{path}")
    assert (rows(west, "today"), rows(west, "week")) == (["Bob Has played", "Ann Not yet", "Cy Not yet"], [])
    tap(button(west, "Start Pyramid"))
    west.wait_for_url("**/t/*")
    anns = plays("Ann", ann, 3)
    tap(west.locator("#ending").get_by_role("link", name="Your circle"))
    west.wait_for_url(f"**{path}")
    expect(west.locator("#circle-today")).to_contain_text("from Start to the last card that scored")
    assert [row.split()[:2] for row in rows(west, "today")[:2]] == [["Ann", str(anns)], ["Bob", str(bobs[0])]]
    assert rows(west, "week") == [f"1 Ann 1 {anns}", f"2 Bob 1 {bobs[0]}"]
    assert violations(west) == []
    chinese = page_of(open_page, ann, path, on=server, size=(320, 568), locale="zh-CN")
    assert set(chinese.locator("#circle-week thead th").evaluate_all(_LINES_OF_EACH)) == {1}
    chinese.close()

    tap(west.locator("#circle-today").get_by_role("button", name="Race"))
    west.wait_for_url("**/t/*")
    race = ann.open(f"/ws/{west.url.rpartition('/')[2]}")
    race.await_play()
    racing.finish(server, race)
    expect(west.locator("#standings")).to_contain_text("Bob’s recording")
    expect(west.locator("#review-opens")).to_contain_text("in 10 hours")
    expect(west.locator("#results button:visible")).to_have_count(1)  # It replays her own board.
    expect(button(west, "Send one back")).to_have_count(0)
    back = west.get_by_role("link", name="Your circle")
    expect(back).to_have_attribute("href", path)
    tap(back)
    west.wait_for_url(f"**{path}")

    for day in range(1, 7):
        evening(day)
        plays("Ann", ann, 3)
        if day >= 5:
            plays("Cy", cy, 1)
        if day < 6:
            plays("Bob", bob, 7)
    west.reload()
    assert rows(west, "week") == [
        f"1 Bob 7 {totals['Bob']}",
        f"2 Ann 7 {totals['Ann']}",
        f"3 Cy 2 {totals['Cy']}",
    ]
    assert rows(west, "record") == ["Bob 1 – 6", "Cy 2 – 0"]
    east.reload()
    expect(east.locator(".circle-winner")).to_have_text(
        "Ahead for last week, until it ends in every time zone: Bob"
    )
    assert (rows(east, "week"), rows(east, "record")) == ([], ["Ann 6 – 1", "Cy 2 – 0"])

    bobs = plays("Bob", bob, 1)
    evening(7)
    anns = plays("Ann", ann, 3)
    west.reload()
    expect(west.locator(".circle-winner")).to_have_text("Last week’s winner: Bob")
    assert rows(west, "week") == [f"1 Ann 1 {anns}", f"2 Bob 1 {bobs}"]
    assert rows(west, "record") == ["Bob 2 – 6", "Cy 2 – 0"]

    tap(button(west, "Circle settings"))
    west.get_by_label("Member", exact=True).select_option(label="Cy")
    tap(button(west, "Remove"))
    tap(west.locator("#confirm-yes"))
    expect(west.locator(".circle-head")).to_contain_text("2 members")
    tap(button(west, "Open a table"))
    west.wait_for_url("**/t/*")
    east.reload()
    tap(button(east, "Join the table"))
    for page in (east, west):
        expect(page.locator(".seat")).to_contain_text(["Ann", "Bob"])

    ann.http.patch(f"/api/circles/{code}", json={"name": "Grandchildren"}).raise_for_status()
    west.set_viewport_size({"width": 320, "height": 568})
    west.goto(path)
    west.evaluate("document.documentElement.dataset.textSize = 130")
    assert west.locator("h1 bdi").evaluate("name => name.getClientRects().length") == 1
