import random
from collections import Counter

from khufu import Deal, Rules
from khufu.engine import GAMES, Position
from khufu.engine.dead_ends import is_dead_end

HOUSES = [
    ("pharaoh", {"draw": 3, "passes": None}),
    ("pharaoh", {"passes": 2}),
    ("pharaoh", {"open_stock": True}),
    ("relaxed", {"covered_partner": True}),
]


def can_score(start):
    """By trying every legal move."""
    reached, to_try = set(), [start]
    while to_try:
        position = to_try.pop()
        if position.score > start.score:
            return True
        if (key := (position.left, position.piles, position.redeals)) not in reached:
            reached.add(key)
            to_try += map(position.play, position.legal_moves)
    return False


def test_a_dead_end_is_where_no_line_of_play_scores():
    chance, answers = random.Random(14), Counter()
    for rules in [*GAMES.values(), *(Rules.named(game, **house) for game, house in HOUSES)]:
        for number in range(1, 13):
            position = Position.start(rules, Deal.numbered(number))
            for _ in range(90):
                if position.over:
                    break
                if position.pass_number == 1 and position.stock:
                    assert not is_dead_end(position)
                elif is_dead_end(position):
                    assert not can_score(position), position
                    answers["stuck" if position.stuck else "only takes that score nothing"] += 1
                else:
                    answers["can score" if can_score(position) else "unsettled"] += 1
                position = position.play(chance.choice(position.legal_moves))
    assert min(answers["stuck"], answers["only takes that score nothing"], answers["can score"]) > 20, answers
    assert answers["unsettled"] < answers.total() / 25, answers
