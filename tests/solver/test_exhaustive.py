"""The solver against a search that prunes nothing and knows only the engine's rules."""

from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

from khufu import Deal, solve
from khufu.engine import DECK, KING, TARGET, Layout, Piles, Position, slots_in
from khufu.solver.reasons import why_lost
from tests.support.positions import MADE_UP, every_rule_set, piles_at

POSITIONS_EACH = 16
PRIZES_EACH = 4
YES_OR_NO = (False, True)
MADE_UP_LAYOUTS = (MADE_UP.layout, Layout.of_rows([2, 3, 2, 3]).with_columns(2, depth=2))
EVERY_RULE_SET = [
    # The solver knows every card, so `face_down` changes nothing for it: one such game is enough.
    *(rules for rules in every_rule_set() if not rules.face_down),
    replace(MADE_UP, face_down=True),
    *(
        replace(MADE_UP, layout=layout, passes=passes, draw=draw, open_stock=is_open, clear_all=clear_all)
        for layout, passes, draw in product(MADE_UP_LAYOUTS, (1, 2, None), (1, 2))
        for is_open, clear_all in product(YES_OR_NO, repeat=2)
    ),
]


def most_cards(rules):
    """Several wastes reorder the cards in every pass, so that there is far more to search."""
    return 10 if rules.layout.wastes > 1 and rules.passes is None else 13


def late_position(rules, random, cards):
    """So many cards, from few ranks so that there are choices to get wrong."""
    layout = rules.layout
    left = 0
    while left.bit_count() < cards:
        area = random.choice([layout.pyramid, layout.pyramid, layout.tableau, layout.stock, layout.stock])
        missing = layout.tableau & ~left
        slots = [
            p for p in slots_in(area & ~left) if not any(layout.covers[q] >> p & 1 for q in slots_in(missing))
        ]
        left |= 1 << random.choice(slots) if slots else 0
    ranks = [KING] * (cards % 2 + random.choice([0, 0, 2]))
    families = random.sample(range(1, 7), random.randint(cards // 8 + 1, cards // 8 + 2))
    for low in random.sample(families * 4, (cards - len(ranks)) // 2):
        ranks += [low, TARGET - low]
    random.shuffle(ranks)
    gone = list(DECK)
    kept = [gone.pop([card.rank for card in gone].index(rank)) for rank in ranks]
    deal = Deal(tuple((kept if left >> slot & 1 else gone).pop() for slot in range(len(DECK))))
    piles = piles_at(layout, left, random.randint(len(layout.slots), len(DECK)))
    if layout.wastes > 1 or (layout.wastes and random.random() < 0.1):
        piles = shuffled_piles(layout, left, random)
    return Position(rules, deal, left, piles, random.randint(1, rules.passes or 5))


def shuffled_piles(layout, left, random):
    stock = slots_in(left & layout.stock)
    random.shuffle(stock)
    wastes = [[] for _ in range(layout.wastes)]
    for _ in range(random.randint(0, len(stock))):
        random.choice(wastes).append(stock.pop())
    return Piles(tuple(stock), tuple(map(tuple, wastes)))


def every_position(start):
    """Each position that play can reach, with the fewest moves that reach it, nearest first."""
    layer, seen, length = [start], set(), 0
    while layer:
        yield from ((position, length) for position in layer)
        following = []
        for position in layer:
            for move in position.legal_moves:
                after = position.play(move)
                key = (after.left, after.piles, after.pass_number if start.rules.passes else 0)
                if key not in seen:
                    seen.add(key)
                    following.append(after)
        layer, length = following, length + 1


def exhaust(start):
    """The best score, and the length of the shortest win if there is one."""
    best = 0
    for position, length in every_position(start):
        best = max(best, position.score)
        if position.won:
            return best, length
    return best, None


def replayed(position, solution):
    for move in solution.moves:
        position = position.play(move)
    assert (position.score, position.points) == (solution.score, solution.points)
    return position


def check_prize(position, reachable, worth, random, **question):
    most = max(worth(end) for end, _ in reachable)
    some = max(1, worth(random.choice(reachable)[0]) - random.choice([0, 0, 2]))
    verdict = "winnable" if any(end.won for end, _ in reachable) else "unwinnable"
    for more in ({}, {"shortest": True}, {"need": some}, {"need": most + 1}):
        solution = solve(position, **question, **more)
        earned, need = worth(replayed(position, solution)), more.get("need", most)
        assert (solution.verdict, solution.taken) == (verdict, earned if "rank" in question else None)
        assert solution.reached == (need <= most if "need" in more else None)
        assert earned >= min(need, most)
        if more and need <= most:
            assert len(solution.moves) == min(length for end, length in reachable if worth(end) >= need)


def check(position, best_score, fewest_moves):
    plain, best, shortest = solve(position), solve(position, best=True), solve(position, shortest=True)
    for solution in (plain, best, shortest):
        assert solution.verdict == ("unwinnable" if fewest_moves is None else "winnable")
        end = replayed(position, solution)
        assert end.won == (fewest_moves is not None)
    assert best.score == best_score
    assert len(shortest.moves) == (fewest_moves or 0)


def name_of(rules):
    switches = [rule for rule, value in vars(rules).items() if value is True]
    return "-".join(map(str, [rules.game, len(rules.layout.slots), rules.passes, rules.draw, *switches]))


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_late_positions(rules):
    random = Random(name_of(rules))
    for _ in range(POSITIONS_EACH):
        position = late_position(rules, random, random.randint(6, most_cards(rules)))
        answer = exhaust(position)
        check(position, *answer)
        assert answer[1] is None or why_lost(position) is None


def taken(rank, position):
    return 4 - sum(position.deal.ranks[slot] == rank for slot in slots_in(position.left))


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_points_and_ranks(rules):
    random = Random(name_of(rules))
    for _ in range(PRIZES_EACH):
        position = late_position(rules, random, random.randint(6, most_cards(rules)))
        reachable = list(every_position(position))
        rank = position.deal.ranks[random.choice(slots_in(position.left))]
        check_prize(position, reachable, lambda end: end.points, random, points=True)
        check_prize(position, reachable, partial(taken, rank), random, rank=rank)
