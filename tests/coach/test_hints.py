import re
from collections import Counter
from itertools import permutations

import pytest

from khufu import Deal, Game, Hint, Move, View, hint, play_out, solve
from khufu.coach import choose_move
from khufu.coach.ideas import IDEAS, ideas_for, ruin_by, why_better
from khufu.coach.judging import judge
from khufu.engine import GAMES, Message
from tests.coach.claims import BY_LABEL, CARD, CLAIMS, check
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS, played

RULE_SETS = [*GAMES.values()] * 2 + EVERY_RULE_SET[::4] + NEWER_RULE_SETS


@pytest.fixture
def hasty_expert(monkeypatch):
    monkeypatch.setattr(judge, "choose_move", lambda view, level: choose_move(view, level, effort=0.005))
    judge.best_move.cache_clear()
    yield
    judge.best_move.cache_clear()


def follow_hints(game):
    """The patterns of the claims on the way."""
    while (advice := hint(game.view)).move:
        instruction, _, words = str(advice.reason).partition(". ")
        assert {BY_LABEL[name] for name in re.findall(CARD, instruction)} == set(advice.move.cards)
        yield from check(game.position, advice.move, words)
        game.play(advice.move)


def compare_every_move(game):
    """The patterns of the claims for each move against each other, which only the seen cards may sway."""
    ideas = {idea.id for idea in ideas_for(game.rules)}
    for position in game.positions[::2]:
        for better, worse in permutations(position.legal_moves, 2):
            reason = why_better(View.of(position).imagine(), better, worse)
            assert reason == why_better(position, better, worse)
            if reason:
                assert reason.idea in ideas
                yield from check(position, better, str(reason.words), worse)


@pytest.mark.usefixtures("hasty_expert")
def test_every_reason_is_true():
    made = Counter()
    for number, rules in enumerate(RULE_SETS, 1):
        made.update(follow_hints(played(rules, number, moves=number % 4 * 4, slips=0.5)))
        made.update(compare_every_move(played(rules, number, moves=40, slips=0.3)))
    # One of the few with a pair that can wait for no particular reason.
    made.update(follow_hints(Game("open-stock", Deal.numbered(10))))
    assert set(made) == set(CLAIMS)


def test_a_pair_that_counting_rules_out_does_lose():
    ideas = set()
    for number in range(1, 40):
        for position in played("pharaoh", number, moves=40).positions:
            for after in map(position.play, position.legal_moves):
                if ruin := ruin_by(position, after):
                    assert solve(after).verdict == "unwinnable"
                    ideas.add(ruin.idea)
    assert ideas == {"buried-partner", "last-partner", "dig-the-waste", "knot"}


def test_a_pair_that_a_hint_promises_is_the_one_that_it_goes_on_to_take():
    game, promised, kept = Game("pharaoh", Deal.numbered(2)), set(), 0
    while (advice := hint(game.view)).move:
        assert advice.idea in (None, *IDEAS)
        assert advice.move.cards or not promised
        for pair in re.findall(rf"({CARD})[^.]*?(?:pairs|can pair) with ({CARD})", str(advice.reason)):
            promised.add(Move.take(*map(BY_LABEL.get, pair)))
        kept += advice.move in promised
        promised.discard(advice.move)
        game.play(advice.move)
    assert kept


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_the_experts_move(name):
    view = played(name, 2, moves=9).view
    assert hint(view).move == choose_move(view, "expert")


def test_with_no_move_worth_making_it_says_why():
    won = play_out(Game("tuts-tomb", Deal.numbered(2)), "expert")
    assert hint(won.view) == Hint(None, Message("The game is over."))
    games = (play_out(Game("pyramid", Deal.numbered(number)), "steady") for number in range(1, 100))
    stuck = next(game for game in games if not game.over)
    assert hint(stuck.view) == Hint(None, Message("No move can add to your score."))


def test_a_typed_position_gets_a_hint_that_names_only_its_known_cards():
    rows = "8d\n7c 6d\n8c 3d 9s\nAd Jd 3s 5d\n2c 3c Jh Js Kc\n9c 6c 3h 4c 7h Jc\n-- 8h -- Qd 7d Tc Qh\n"
    view = View.parse(f"{rows}Waste: ? Ts\nStock: 5s ?*19")
    advice = hint(view)
    assert advice.move in view.legal_moves
    assert {BY_LABEL[name] for name in re.findall(CARD, str(advice.reason))} <= set(view.cards)
    with pytest.raises(ValueError, match="showing is unknown"):
        hint(View.parse(f"{rows}Waste: Ts ?\nStock: 5s ?*19"))
    with pytest.raises(TypeError, match=r"game\.view"):
        hint(Game("pyramid", Deal.numbered(1)))
