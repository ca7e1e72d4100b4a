import json
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from khufu import Deal, Game, Rules, View, solve
from khufu.coach import advise
from khufu.coach.bots.card_orders import CardOrders
from khufu.coach.bots.unseen import shown
from khufu.engine import DRAW, set_of, slots_in
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS, played

ANSWERS = (Path(__file__).parent.parent / "answers" / "positions.jsonl").read_text().splitlines()


def forgetting(position, slots):
    """The view of someone who does not know these cards."""
    cards = tuple(None if at in slots else card for at, card in enumerate(position.deal.cards))
    return replace(View.of(position), cards=cards)


def follow(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def plain_chance(view):
    """Every move on every order, with nothing left out."""

    @cache
    def wins(positions):
        if positions[0].won:
            return len(positions)
        best = 0
        for index in range(len(positions[0].legal_moves)):
            cases = {}
            for position in positions:
                after = position.play(position.legal_moves[index])
                ranks = tuple(after.deal.ranks[at] for at in slots_in(shown(position, after)))
                cases.setdefault(ranks, []).append(after)
            best = max(best, sum(wins(tuple(case)) for case in cases.values()))
        return best

    every = tuple(map(view.imagine, permutations(view.unseen)))
    return wins(every) / len(every)


@pytest.mark.parametrize("row", [row for row in map(json.loads, ANSWERS) if "chance" in row])
def test_the_known_chances_are_met_exactly_with_a_best_move(row):
    advice = advise(View.parse(row["text"], row["game"]))
    assert (advice.verdict, advice.exact) == ("depends", True)
    assert advice.chance == pytest.approx(row["chance"], abs=1e-4)
    assert row["by_move"][str(advice.moves[0])] == row["chance"]


def test_exact_chances_agree_with_a_search_that_leaves_nothing_out():
    chances = []
    rule_sets = [Rules.named("pharaoh", **house) for house in ({}, {"open_stock": True}, {"draw": 3})]
    for rules in [*rule_sets, Rules.named("apophis", passes=1), Rules.named("triangle", passes=1)]:
        for number in range(1, 25):
            game = Game(rules, Deal.numbered(number))
            for move in solve(game).moves[:-7]:
                game.play(move)
            position = game.position
            if unknown := slots_in(position.left & ~shown(position, position))[-4:] * bool(game.moves):
                view = forgetting(position, unknown)
                advice = advise(view)
                assert (advice.exact, advice.chance) == (True, pytest.approx(plain_chance(view))), position
                chances.append(advice.chance)
    assert sum(0 < chance < 1 for chance in chances) > 10


def test_advice_is_legal_and_true_to_its_word_however_little_is_known():
    verdicts = set()
    for number, rules in enumerate(EVERY_RULE_SET[::5] + NEWER_RULE_SETS, 1):
        position = played(rules, number, moves=12 + number % 4 * 12).position
        # As people type it: neither the cards that have gone nor those out of sight in the piles.
        forgotten = ~position.left | rules.layout.stock & ~position.free | ~position.seen
        view = forgetting(position, slots_in(forgotten & (1 << 52) - 1))
        advice = advise(view)
        verdicts.add(advice.verdict)
        assert all(card in view.cards for move in advice.moves for card in move.cards)
        if advice.exact and advice.chance in (0, 1):
            assert solve(position).verdict == advice.verdict, position
        if advice.shows:
            before = follow(position, advice.moves[:-1])
            assert not shown(position, before) & view.unknown
            assert advice.shows == shown(before, before.play(advice.moves[-1])) & view.unknown
    assert verdicts >= {"unwinnable", "depends"}


def test_with_the_whole_stock_unknown_the_chance_is_sampled_and_below_that_of_seeing_ahead():
    view = Game("pharaoh", Deal.numbered(1)).view
    advice, orders = advise(view), CardOrders(view)
    seeing = [solve(orders.imagine(order)).verdict == "winnable" for order in orders.sample(300, 1).tolist()]
    assert (advice.verdict, advice.exact, str(advice.moves[-1])) == ("depends", False, "draw")
    assert 0.1 < advice.chance < sum(seeing) / len(seeing)
    assert advice == advise(view)


def test_it_says_outright_that_no_order_can_be_won():
    games = (Game("pyramid", Deal.numbered(number)) for number in range(1, 30))
    lost = [game for game in games if "lies under" in (solve(game).reason or "")]
    assert {(advice.verdict, advice.exact) for advice in (advise(game.view) for game in lost)} == {
        ("unwinnable", True)
    }


def test_it_says_outright_that_the_known_cards_already_win():
    game = Game("pharaoh", Deal.numbered(2))
    used = {
        game.deal.slots[card] for move in solve(game).moves if len(move.cards) == 2 for card in move.cards
    }
    for move in solve(game).moves[:10]:
        game.play(move)
    view = forgetting(game.position, set(game.position.piles.stock) - used - set(slots_in(game.deal.kings)))
    advice = advise(view)
    assert view.unseen
    assert (advice.verdict, advice.chance, advice.shows) == ("winnable", 1, 0)
    assert follow(game.position, advice.moves).won


def test_a_card_that_shows_must_be_told_before_any_move():
    position = follow(Game("pharaoh", Deal.numbered(2)).position, [DRAW] * 3)
    top = position.piles.wastes[0][-1]
    advice = advise(forgetting(position, {top, *position.piles.stock}))
    assert (advice.verdict, advice.moves, advice.shows) == ("depends", (), set_of([top]))


def test_cards_under_the_wastes_top_do_not_count_as_gone():
    text = (Path(__file__).parents[1] / "engine" / "typed_inputs" / "waste-top-only.txt").read_text()
    assert advise(View.parse(text.replace("?* 4", "4 --"), "open-stock")).verdict == "unwinnable"
    advice = advise(View.parse(text, "open-stock"))
    lowest, highest = advice.chance_range
    assert (advice.verdict, lowest, str(advice.moves[0])) == ("depends", 0, "Kh")
    assert 0 < advice.chance < highest < 1


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("6\n7 7\n7 7 K\nWaste: ?* 3\nStock: ?*", "unwinnable"),
        ("K\n6 7\nWaste: ?* 3\nStock: ?*", "winnable"),
        ("6\nWaste: ?* 3\nStock: 7 ?*", "winnable"),
        ("6\nWaste: 7 ?* 3\nStock: 10 --\nPass: 3", "depends"),
        ("6\nWaste: ?* 3\nStock: ?*", "depends"),
    ],
)
def test_with_any_number_a_verdict_holds_for_every_number(text, verdict):
    view = View.parse(text, "open-stock")
    advice = advise(view)
    assert advice.verdict == verdict
    if verdict != "depends":
        assert {advise(view.counted(counts)).verdict for counts in view.uncounted.counts[::9]} == {verdict}


LOST = "6\n7 7\n7 7 K\n- - 4 A\nWaste: ?*6 9\nStock: Q ?*3\nPass: 3\nGone: A A A Q Q Q 9 9 9 4 4 4"


@pytest.mark.parametrize("waste", ["?*6", "?*"])
@pytest.mark.parametrize(
    ("question", "taken"),
    [({"best": True}, "4"), ({"points": True}, "4"), ({"rank": "A"}, "A"), ({"rank": 9}, "9")],
)
def test_with_no_win_left_the_moves_play_for_what_was_asked(question, taken, waste):
    view = View.parse(LOST.replace("?*6", waste), "open-stock")
    assert solve(view).moves == ()
    found = solve(view, **question)
    assert (found.verdict, found.chance) == ("unwinnable", 0)
    cards = [str(card)[0] for move in found.moves for card in move.cards]
    assert taken in cards or ("rank" not in question and found.score > view.score)
    assert found.moves[0] in view.legal_moves


def test_with_unknown_cards_the_moves_end_once_the_need_is_sure():
    view = View.parse(LOST, "open-stock")
    found = solve(view, points=True, need=view.points + 5)
    assert (len(found.moves), found.reached, found.shows) == (1, True, 0)
    assert solve(view, points=True, need=1290).reached is None
    with pytest.raises(ValueError, match="Say what is needed"):
        solve(view, need=3)


@pytest.mark.parametrize("buried", ["?*8", "?*"])
def test_a_game_with_no_move_left_has_no_chance(buried):
    text = "Q\n- K\n- - 2\n- - - J\nReserve: A - - - - - -\nWaste: {} 3 10 {}\nStock:"
    assert advise(View.parse(text.format(buried, "J"), "pharaoh")).verdict == "unwinnable"
    assert advise(View.parse(text.format(buried, "?"), "pharaoh")).verdict == "depends"
