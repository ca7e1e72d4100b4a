"""Taps, drags, keys and words on the board. Deal 1's bottom row is As Ah 3c 4c 5c Ts Qh."""

import re

import pytest
from playwright.sync_api import expect

from khufu import Deal
from tests.browser.painted import assert_painted
from tests.browser.playing import (
    PHONE,
    button,
    card,
    cards_in_play,
    devtools,
    drag,
    game_after,
    game_of,
    let_burst_end,
    page_of,
    path_of,
    play,
    press,
    spot_on,
    stock,
    tap,
)
from tests.support.games import shortest_playout

DEAL_1 = "/play/pyramid?deal=1"


def codes(page, selector):
    return set(page.locator(selector).evaluate_all("cards => cards.map(card => card.dataset.card)"))


def heard(page):
    return page.locator(".board [role=log] p").last


def test_taps_select_light_partners_and_pair(open_page):
    page = open_page(DEAL_1, size=PHONE)
    note = page.locator(".board-note")
    expect(note).to_contain_text("5+8")

    card(page, "5c").tap()
    expect(note).to_have_text("5 needs an 8 All four are still in the stock")
    card(page, "Qh").tap()
    expect(card(page, "Qh")).to_have_attribute("aria-pressed", "true")
    assert codes(page, "[data-card][aria-pressed=true]") == {"Qh"}
    assert codes(page, ".is-partner") == {"As", "Ah"}
    card(page, "Qh").tap()
    expect(page.locator(".is-selected, .is-partner")).to_have_count(0)

    play(page, "Qh+Ah")
    assert not {"Qh", "Ah"} & cards_in_play(page)
    expect(heard(page)).to_have_text("Took the ace of hearts and the queen of hearts.")
    play(page, "3c+Ts")
    expect(heard(page)).to_contain_text("That frees the two of spades and the jack of spades.")
    play(page, "draw")
    expect(heard(page)).to_contain_text("Drew the four of hearts.")


def test_a_covered_card_shows_what_covers_it(open_page):
    page = open_page(DEAL_1, size=PHONE)
    page.evaluate(
        """() => new MutationObserver((changes) => {
            const ringed = changes.filter(({ addedNodes }) => addedNodes[0]?.className === "board-cover");
            if (ringed.length) window.ringed = ringed.map(({ target }) => target.parentNode.dataset.card);
        }).observe(document.querySelector(".board"), { childList: true, subtree: true })"""
    )
    press(card(page, "Ks"))
    expect(heard(page)).to_have_text(
        "The king of spades is covered by the three of clubs and the four of clubs."
    )
    assert page.evaluate("ringed") == ["3c", "4c"]
    expect(card(page, "Ks")).to_have_accessible_name(
        re.compile("^king of spades, row 6, covered by the three")
    )


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "finger"])
def test_dragging_pairs_only_on_a_partner(open_page, touch):
    page = open_page(DEAL_1, size=PHONE, touch=touch)
    drag(page, spot_on(card(page, "Qh")), spot_on(card(page, "5c")))
    assert_painted(page, game_of())
    play(page, "Qh+Ah", by="drag")
    assert_painted(page, game_of("Qh+Ah"))


def test_no_animation_swallows_a_tap(open_page):
    page = open_page(DEAL_1, size=PHONE)
    # Time stands still, so every card stays wherever its animation starts.
    devtools(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.reload()
    moves = "3c+Ts As+Qh" + " draw" * 9 + " 5c+8h Qd+Ah 2s+Js"
    play(page, moves)
    assert page.evaluate("document.getAnimations().length") > 10
    expect(page.locator("#score")).to_have_text("9")
    devtools(page).send("Animation.setPlaybackRate", {"playbackRate": 1})
    assert_painted(page, game_of(moves))


# Lifts a finger from a card, and tells how the page stands before its next frame.
LIFT_FINGER = """(card) => {
    for (const type of ["pointerdown", "pointerup"])
        card.dispatchEvent(new PointerEvent(type, { bubbles: true }));
    const moving = document.getAnimations().filter((each) => !each.transitionProperty);
    return [moving.map(({ effect }) => effect.target.parentNode.dataset.card), score.textContent];
}"""


def test_a_tap_sets_its_cards_moving_before_the_page_catches_up(open_page):
    page = open_page(DEAL_1, size=PHONE)
    play(page, "3c")
    expect(page.locator(".board-note")).to_contain_text("3 needs a 10")
    page.wait_for_function("() => !document.getAnimations().length")
    assert card(page, "Ts").evaluate(LIFT_FINGER) == [["3c", "Ts"], "0"]
    expect(page.locator("#score")).to_have_text("2")
    assert_painted(page, game_of("3c+Ts"))


def test_taps_and_keys_within_one_frame_all_count_in_order(open_page):
    page = open_page(DEAL_1, size=PHONE)
    stock(page).wait_for()
    page.evaluate(
        f"""() => {{
            const tap = (selector) => ({LIFT_FINGER})(document.querySelector(selector));
            for (const code of ["Qh", "Ah", "3c", "Ts", "2s", "Js"]) tap(`[data-card="${{code}}"]`);
            document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "u", bubbles: true }}));
            tap("[data-pile]");
        }}"""
    )
    game = game_of("Ah+Qh 3c+Ts draw")
    assert_painted(page, game)
    while game.moves:
        page.keyboard.press("u")
        game.undo()
        assert_painted(page, game)


def test_a_tap_within_the_frame_of_a_take_reaches_the_card_beneath(open_page):
    page = open_page("/play/pyramid?deal=14", size=PHONE)
    beneath, king = Deal.numbered(14).codes[28:30]
    play(page, "draw draw")
    page.evaluate(
        """([clientX, clientY]) => {
            for (let tap = 0; tap < 2; tap++) {
                const target = document.elementFromPoint(clientX, clientY);
                for (const type of ["pointerdown", "pointerup"])
                    target.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY }));
            }
        }""",
        spot_on(card(page, king)),
    )
    expect(card(page, beneath)).to_have_attribute("aria-pressed", "true")


def test_a_whole_game_in_fast_taps(open_page):
    playout = shortest_playout("pyramid", won=True)
    page = open_page(path_of(playout), size=PHONE)
    play(page, playout["moves"], by="fast")
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    assert_painted(page, game_after(playout, None))


def test_a_burst_on_the_stock_stops_at_the_last_card(open_page):
    page = open_page(DEAL_1, size=PHONE)
    play(page, ["draw"] * 24)
    let_burst_end(page)
    button(page, "Undo").click()
    stock(page).evaluate("stock => { for (let tap = 0; tap < 5; tap++) stock.click() }")
    expect(stock(page)).to_have_accessible_name("Stock, empty. Turn the waste over. Pass 1 of 3")
    play(page, "redeal")
    expect(stock(page)).to_have_accessible_name("Stock, 24 cards. Draw. Pass 2 of 3")
    assert_painted(page, game_of("draw " * 24 + "redeal"))


def test_arrows_and_rank_keys(open_page):
    page = open_page(DEAL_1, size=PHONE)
    card(page, "As").focus()
    for key, code in [
        ("ArrowRight", "Ah"),
        ("ArrowUp", "3h"),
        ("ArrowRight", "2s"),
        ("q", "Qh"),
        ("a", "As"),
    ]:
        page.keyboard.press(key)
        expect(card(page, code)).to_be_focused()
    page.keyboard.press("a")
    page.keyboard.press("Enter")
    assert {"As", "Ah", "Qh"} & cards_in_play(page) == {"As"}
    expect(page.locator("[data-card]:focus")).to_have_count(1)
    page.keyboard.type("30d")
    expect(page.locator("#score")).to_have_text("4")
    expect(card(page, "4h")).to_be_visible()


@pytest.mark.parametrize("name", ["pharaoh", "giza"])
def test_a_replay_steps_through_a_game_and_takes_no_moves(open_page, new_player, name):
    player = new_player()
    tab = player.new_game(name, 1)
    moves = [str(game_of("", name).legal_moves[0])]
    moves.append(str(game_of(moves[0], name).legal_moves[0]))
    tab.play(*moves)
    tab.do("give_up")
    page = page_of(open_page, player, "/stats", size=PHONE)
    tap(page.locator("[href*='/rounds/']").last)
    replay = page.locator(".replay")
    expect(replay).to_contain_text(re.compile("Move 1 of 2 (Pair|Take)"))
    expect(replay.locator(".is-marked")).to_have_count(len(moves[0].split("+")))
    tap(button(page, "Next move"))
    assert_painted(page, game_of(moves[0], name))
    replay.get_by_role("slider").fill("0")
    assert_painted(page, game_of("", name))
    tap(button(page, "Play the moves"))
    game = game_of(" ".join(moves), name)
    expect(replay).to_contain_text(f"The end: {game.score} of")
    assert_painted(page, game)
    expect(page.locator(".board button, [data-card], [data-pile]")).to_have_count(0)


def test_an_undone_draw_the_counter_and_a_new_deal_are_spoken(open_page):
    page = open_page("/play/pyramid?deal=1", size=PHONE)
    voice = page.locator(".board [role=log]")
    page.keyboard.press("d")
    expect(voice).to_contain_text("Drew the four of")
    for key, words in (("u", "Put back the four of"), ("c", "chance of a pair"), ("n", "New deal. Free are")):
        page.keyboard.press(key)
        expect(voice).to_contain_text(words)
