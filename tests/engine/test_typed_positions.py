"""A position reads back from its own text and from the forms that people type, if play can reach it."""

import json
import random
from pathlib import Path

import pytest

from khufu import Deal, DealError, Game, Rules, View
from khufu.engine import GAMES

POSITIONS = Path(__file__).parents[1] / "answers" / "positions.jsonl"
ROWS = """\
8d
7c 6d
8c 3d 9s
Ad Jd 3s 5d
2c 3c Jh Js Kc
9c 6c 3h 4c 7h Jc
-- 8h -- Qd 7d Tc Qh
"""
UNDER_WAY = ROWS + "Waste: ? Ts\nStock: 5s ?*19\nPass: 1"
ENDING = "Kd\n6h 7s\nStock: 5c 8c"
VARIANTS = [
    Rules.named("pyramid", face_down=True),
    Rules.named("relaxed", covered_partner=True, clear_all=True),
    Rules.named("pharaoh", draw=3, passes=2, open_stock=True),
]


@pytest.mark.parametrize("rules", [*GAMES.values(), *VARIANTS], ids=lambda rules: rules.game)
def test_a_position_reads_back_and_plays_on_alike(rules):
    for seed in range(1, 4):
        game, pick = Game(rules, Deal.numbered(seed)), random.Random(seed)
        earlier = Game.parse(str(game), rules)
        while len(game.moves) < 60:
            again, view = Game.parse(str(game), rules), View.parse(str(game.view), rules)
            assert str(again) == str(earlier) == str(game)
            assert str(view) == str(game.view)
            assert set(again.legal_moves) == set(view.legal_moves) == set(game.legal_moves)
            assert view.unseen == game.view.unseen
            if game.over:
                break
            move = pick.choice([move for move in game.legal_moves if move.cards] or game.legal_moves)
            game.play(move)
            (earlier := again).play(move)


def test_the_known_positions_are_read():
    for row in map(json.loads, POSITIONS.read_text().splitlines()):
        view = View.parse(row["text"], row["game"])
        if "by_move" in row:
            assert {frozenset(str(move).split("+")) for move in view.legal_moves} == {
                frozenset(move.split("+")) for move in row["by_move"]
            }
        else:
            assert Game.parse(row["text"], row["game"]).score == view.score <= row["score"]


def test_a_view_has_what_was_typed():
    view = View.parse(UNDER_WAY, "open-stock")
    assert [str(card) for card in view.free_cards] == ["8h", "Qd", "7d", "Tc", "Qh", "Ts", "5s"]
    assert [str(move) for move in view.legal_moves] == ["8h+5s", "draw"]
    assert (view.score, view.points, len(view.unseen)) == (2, 10, 24)
    assert str(View.parse(str(view), "open-stock")) == str(view)


def test_an_unknown_card_is_in_no_move():
    view = View.parse("Qh\nWaste: ?\nStock: ? ?", "open-stock")
    assert [str(move) for move in view.legal_moves] == ["draw"]


@pytest.mark.parametrize(
    "text",
    [
        UNDER_WAY.replace("--", "-").replace("?*19", "?? " * 19),
        UNDER_WAY.replace("--", "\u2014").replace("?*19", "xx*19").replace("Pass: 1", "Pass 1 of 3"),
        UNDER_WAY.replace("\n", "; "),
        "Draw pile: 5s ?*19\n" + ROWS + "Discard: XX Ts",
        "Waste: ? Ts\n" + ROWS + "Deck\n5s ?*9\n?*10",
        ROWS + "5s ?*19\nWaste: ? Ts",
        ROWS.replace(" ", "") + "Waste: ??Ts\nStock: 5s" + "??" * 19,
    ],
)
def test_other_ways_to_type_it(text):
    assert View.parse(text) == View.parse(UNDER_WAY)


def test_ranks_alone_and_rows_left_out():
    game = Game.parse("K\n67\nStock: 58\nPass: 3")
    assert (game.score, game.position.pass_number) == (25, 3)
    assert [str(move) for move in game.legal_moves] == ["6c+7c", "draw"]
    assert Game.parse(ENDING).score == 25


def test_a_deal_is_a_position_too():
    assert Game.parse("617", "giza").deal.number == 617
    assert View.parse("617").unseen == ()


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("pyramid", UNDER_WAY.replace("8c 3d", "-- 3d"), "line 3: a card cannot have gone from under the Ad"),
        ("pyramid", UNDER_WAY.replace("-- 8h --", "8h"), "needs 7 cards, not 5; write -- for each card"),
        ("pyramid", UNDER_WAY.replace("5s", "8d"), "line 9: 8d appears twice"),
        ("pyramid", UNDER_WAY.replace("19", "29"), "at most 24 cards, not 32"),
        ("pyramid", UNDER_WAY.replace("Pass: 1", "Pass: 4"), "line 10: Pyramid has no pass “4”"),
        ("pyramid", UNDER_WAY.replace("Waste", "Scarti"), "line 8: “Scarti” is not a label"),
        ("pyramid", UNDER_WAY.replace("?*19", "????"), "could count one \\? a card, or two"),
        ("pyramid", UNDER_WAY + "\nGone: Ac Ah As Qc Qs", "only 4 cards have gone, but Gone: names 5"),
        ("pyramid", UNDER_WAY + "\nGone: Ac 2d 3x", "“3x” is not a card"),
        ("pyramid", UNDER_WAY + "\nGone: Ac 4h 5c", "the cards that it leaves out cannot make up"),
        ("pyramid", "Kd\n6h --\nStock: 5c 8c", "the 7s is nowhere in play, but no partner for it has gone"),
        ("pyramid", "Kd\n6h --\n5c 8c 7s 9d 4d", "if this is the stock, label it"),
        ("pyramid", "5\n67\nWaste: 12 ?\nStock: ?*9", "“12” could be Q or A 2"),
        ("apophis", UNDER_WAY, "Apophis has 3 wastes, not 1"),
        ("king-tut", UNDER_WAY, "the first pass never leaves 20 in the stock"),
    ],
    ids=lambda value: ascii(value[-20:]),
)
def test_what_play_cannot_reach_is_refused(game, text, message):
    with pytest.raises(DealError, match=message):
        View.parse(text, game)


def test_a_game_needs_every_card():
    with pytest.raises(DealError, match="20 cards are unknown"):
        Game.parse(UNDER_WAY)


@pytest.mark.parametrize("text", ["Q Stock: A", "K / 6 7 Stock: 5 8", "J / A Q Waste: 2 --"])
def test_a_few_ranks_before_a_piles_label_are_cards_and_no_title(text):
    cards, _, pile = text.rpartition(" Stock:" if "Stock" in text else " Waste:")
    assert View.parse(text, "pyramid") == View.parse(
        f"{cards}\n{text[len(cards) : -len(pile)]}{pile}", "pyramid"
    )
