"""The review of a game, and the habit that stats finds in a player's losses."""

from playwright.sync_api import expect

from tests.browser.painted import assert_painted
from tests.browser.playing import PHONE, button, from_more, game_of, page_of, play, tap, wait_until
from tests.support.accessibility import violations
from tests.support.accounts import history
from tests.support.solving import SPENDTHRIFT, ask_solver
from tests.support.uploads import played, upload

DEAL, MOVES = SPENDTHRIFT


def board_after(count):
    return game_of(" ".join(MOVES[:count]), "pharaoh", DEAL)


def test_the_verdict_the_graph_and_the_moments_agree_and_each_can_be_tried(open_page, new_player):
    player = new_player()
    found = ask_solver(player, "/api/coach/review", game="pharaoh", deal=DEAL, moves=MOVES)
    worst, second = found["mistakes"][:2]
    assert second["index"] == found["turning_point"]["index"]
    page = page_of(open_page, player, f"/play/pharaoh?deal={DEAL}")
    button(page, "Skip").click()
    expect(page.locator("#lesson")).to_be_hidden()
    play(page, MOVES, by="fast")
    from_more(page, "Give up")
    expect(page.locator("#deal-kind")).to_be_visible()
    expect(page.locator("#ending-accuracy")).to_have_text(f"Accuracy {found['accuracy']}%")
    button(page, "Review").click()
    review = page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text(f"Move {worst['index'] + 1} was your biggest mistake.")
    expect(review).to_contain_text(f"{found['accuracy']}% accuracy")
    heights = review.locator(".bars > *").evaluate_all(
        "all => all.map((bar) => parseFloat(getComputedStyle(bar, '::before').height))"
    )
    assert heights[worst["index"]] == max(heights)
    expect(review.locator(".bars > .is-marked")).to_have_count(len(found["mistakes"]))
    expect(review.get_by_role("link", name=worst["idea_name"])).to_have_attribute(
        "href", f"/rules/pharaoh#idea-{worst['idea']}"
    )
    assert_painted(page, board_after(worst["index"]), "#review")
    assert not violations(page)
    review.get_by_label(f"Move {second['index'] + 1}", exact=True).check()
    assert_painted(page, board_after(second["index"]), "#review")
    button(review, "Try it").click()
    expect(review).to_be_hidden()
    assert_painted(page, board_after(second["index"]))
    expect(page.locator("#deal-kind")).to_be_visible()
    play(page, MOVES[second["index"]])
    expect(page.locator("#deal-kind")).to_be_hidden()


def test_stats_judges_losses_for_a_habit_and_a_past_mistake_can_be_tried_as_a_new_game(open_page, new_player):
    player = new_player()
    losses = [played(*MOVES, end, game="pharaoh", deal=DEAL) for end in ("give_up", "set_aside")]
    upload(player, *losses)
    page = page_of(open_page, player, "/stats", size=PHONE)
    habit = page.get_by_role("region", name="Your most costly habit")
    expect(habit).to_contain_text("You spent the reserve early in 2 of your last 2 losses.")
    assert not violations(page)
    tap(habit.get_by_role("link"))
    expect(page.locator(":target h3")).to_have_text("Spend the reserve last")

    worst = ask_solver(player, f"/api/tables/{losses[0]['code']}/rounds/1/review")["mistakes"][0]
    page.goto(f"/t/{losses[0]['code']}/rounds/1")
    tap(button(page, "Review"))
    tap(page.get_by_role("link", name="Try it"))
    expect(page.locator("#deal-name")).to_have_text(f"#{DEAL}")
    # The deal is winnable, but this position is not.
    expect(page.locator("#deal-kind")).to_have_text("Winnable")
    expect(page.locator("#deal-kind")).to_be_hidden()
    wait_until(page, lambda: history(player)[0]["outcome"] == "playing", "The new game is not stored.")
    page.goto("/play/pyramid?deal=1#moves=draw")
    page.goto("/play/pharaoh")
    assert_painted(page, board_after(worst["index"]))
    expect(page.locator("#deal-kind")).to_have_text("Winnable")
    expect(page.locator("#deal-kind")).to_be_hidden()
