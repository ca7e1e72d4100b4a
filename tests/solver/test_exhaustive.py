"""The solver against a search that prunes nothing and knows only the engine's rules."""

from itertools import product
from random import Random

import pytest

from khufu import Deal, Rules, solve
from khufu.engine import DECK, KING, TARGET, Position, places_in
from khufu.solver.reasons import why_lost
from tests.support.positions import piles_at

POSITIONS_EACH = 25
YES_OR_NO = (False, True)
EVERY_RULE_SET = [
    *(
        Rules.named(game, passes=passes, open_stock=open_stock, covered_partner=covered, clear_all=clear_all)
        for game in ("pyramid", "pharaoh")
        for passes in (1, 2, 3, "unlimited")
        for open_stock, covered, clear_all in product(YES_OR_NO, repeat=3)
    ),
    *(
        Rules.named("giza", covered_partner=covered, clear_all=clear_all)
        for covered, clear_all in product(YES_OR_NO, repeat=2)
    ),
]


def late_position(rules, random, cards):
    """So many cards, from few ranks so that there are choices to get wrong."""
    layout = rules.layout
    left = 0
    while left.bit_count() < cards:
        area = random.choice([layout.pyramid, layout.pyramid, layout.tableau, layout.stock, layout.stock])
        missing = layout.tableau & ~left
        places = [
            p
            for p in places_in(area & ~left)
            if not any(layout.covers[q] >> p & 1 for q in places_in(missing))
        ]
        left |= 1 << random.choice(places) if places else 0
    ranks = [KING] * (cards % 2 + random.choice([0, 0, 2]))
    families = random.sample(range(1, 7), random.randint(cards // 8 + 1, cards // 8 + 2))
    for low in random.sample(families * 4, (cards - len(ranks)) // 2):
        ranks += [low, TARGET - low]
    random.shuffle(ranks)
    gone = list(DECK)
    kept = [gone.pop([card.rank for card in gone].index(rank)) for rank in ranks]
    deal = Deal(tuple((kept if left >> place & 1 else gone).pop() for place in range(len(DECK))))
    cursor = random.randint(len(layout.slots), len(DECK))
    return Position(rules, deal, left, piles_at(layout, left, cursor), random.randint(1, rules.passes or 5))


def exhaust(start):
    """The best score, and the length of the shortest win if there is one."""
    layer, seen, best, length = [start], set(), start.score, 0
    while layer:
        if any(position.won for position in layer):
            return start.rules.winning_score, length
        following = []
        for position in layer:
            for move in position.legal_moves:
                after = position.play(move)
                key = (after.left, after.stock, after.pass_number if start.rules.passes else 0)
                if key not in seen:
                    seen.add(key)
                    following.append(after)
                    best = max(best, after.score)
        layer, length = following, length + 1
    return best, None


def check(position, best_score, fewest_moves):
    plain, best, shortest = solve(position), solve(position, best=True), solve(position, shortest=True)
    for solution in (plain, best, shortest):
        assert solution.verdict == ("unwinnable" if fewest_moves is None else "winnable")
        end = position
        for move in solution.moves:
            end = end.play(move)
        assert end.score == solution.score
        assert end.won == (fewest_moves is not None)
    assert best.score == best_score
    assert len(shortest.moves) == (fewest_moves or 0)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=lambda rules: f"{rules.game}{rules.house_rules}")
def test_late_positions(rules):
    random = Random(f"{rules.game}{rules.house_rules}")
    for _ in range(POSITIONS_EACH):
        position = late_position(rules, random, random.randint(6, 14))
        answer = exhaust(position)
        check(position, *answer)
        assert answer[1] is None or why_lost(position) is None
