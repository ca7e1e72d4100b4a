"""Weighs moves on *samples*: random orders of the unseen stock. Every move is tried on the same ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from khufu.coach.bots.unseen import in_single_file, some_have_gone
from khufu.coach.counting import slots_taken
from khufu.coach.kernels import hindsight, last_cards, shapes
from khufu.coach.kernels.tableau import Table, one, pile_of, tableau_of
from khufu.engine import DRAW, Move, View, slots_in

GLANCE = 4_000
BUDGET = 30_000
BATCH = 16
_DEEPEST = 5
_DEEPER_IN_ONE_PASS = 2
_FEW_TO_COME = 10
"""With so few cards in the stock, the search can afford more than a glance, and any depth of waste."""
_FEW_TO_COUNT = 8
"""Each card more makes about six times as many positions."""
_NODES_A_POSITION = 4
_SHARPENING_NODES = 120_000
_RESERVE_TO_SHARPEN = 2
"""Each reserve card doubles the shapes. With more than these there are too many to visit them all."""


class Plan(NamedTuple):
    """A move, and where the moves that it begins lead."""

    move: Move
    shape: int
    pile: int
    cursor: int


def can_sample_stock(view: View) -> bool:
    """Whether all that is unknown is the order of a stock that goes to one waste, in limited passes."""
    rules, stock = view.rules, view.piles.stock
    unknown = slots_in(view.unknown)
    return (
        rules.layout.wastes == 1
        and (in_single_file(rules) or not (rules.open_stock or rules.clear_all))
        and rules.passes is not None
        and rules.layout.stock.bit_count() <= hindsight.LARGEST_PILE
        and not some_have_gone(view)
        and bool(stock)
        and sorted(stock[len(stock) - len(unknown) :]) == unknown
    )


class StockSampler:
    """Samples for one view that `can_sample_stock`. They share their work, so there can be thousands.

    Where a draw turns three cards, they can only be played `to_win`.
    """

    def __init__(self, view: View, seed: int, *, to_win: bool) -> None:
        position = self._position = view.imagine()
        rules, ranks = position.rules, position.deal.ranks
        assert position.redeals is not None
        self._pile = pile_of(position)
        self._ranks = np.array([ranks[slot] for slot in self._pile], np.int64)
        self._known = sum(view.cards[slot] is not None for slot in self._pile)
        self._cursor = sum(position.waste >> slot & 1 for slot in self._pile)
        self._dice = np.random.default_rng([seed % 2**64, view.seen.bit_count()])
        thorough = to_win and (len(position.piles.stock) <= _FEW_TO_COME or rules.draw > 1)
        usual = _DEEPEST + _DEEPER_IN_ONE_PASS * (to_win and rules.passes == 1)
        deepest, self._least_glance = (hindsight.LARGEST_PILE, BUDGET) if thorough else (usual, 0)
        self._search = hindsight.new_search(
            position.redeals,
            rules.draw,
            open_stock=rules.open_stock,
            clear_all=rules.clear_all,
            deepest=deepest,
        )

        tableau = tableau_of(position)
        self._shapes = shapes.new_shapes(tableau, sum(1 << 4 * ranks[p] for p in self._pile), to_win=to_win)
        taken = {move: slots_taken(position, move) for move in position.legal_moves}
        rows = np.array([tableau.left & ~slots for slots in taken.values()], np.int64)
        sharpen = to_win and (tableau.left & tableau.reserve).bit_count() <= _RESERVE_TO_SHARPEN
        self._expanded = shapes.prepare(self._shapes, rows, _SHARPENING_NODES * sharpen)
        self._steps = self._shapes.found[: self._shapes.totals[shapes.FOUND]].tolist()
        self._best_opening = int(self._shapes.totals[shapes.BEST_OPENING])
        drawn = self._cursor + min(rules.draw, len(position.piles.stock))
        self.plans = {
            move: Plan(move, row, self._pile_without(slots), drawn if move == DRAW else self._cursor)
            for (move, slots), row in zip(taken.items(), rows.tolist(), strict=True)
        }
        """A plan for each legal move."""

    @property
    def nodes(self) -> int:
        """The work done so far."""
        return int(self._shapes.totals[shapes.NODES])

    @property
    def standing_still(self) -> Plan:
        """The position as it is, with every choice open."""
        return Plan(DRAW, 0, self._pile_without(0), self._cursor)

    def finishing_pair(self) -> Move | None:
        """The way to start, if pairs of face-up cards alone win the game."""
        rules = self._position.rules
        if self._expanded and self._shapes.rows[0, shapes.SCORE] == rules.winning_score:
            return self._take(self._best_opening)
        return None

    def plans_for_the_waste(self) -> list[Plan]:
        """Every way to take the waste's top card, each with no more pairs before it than it needs."""
        position = self._position
        top = position.free & position.waste
        direct = [plan for move, plan in self.plans.items() if slots_taken(position, move) & top]
        return direct + [
            Plan(self._take(opening), shape, self._pile_without(top), self._cursor)
            for rank, shape, opening in self._steps
            if top and opening and rank == position.deal.ranks[top.bit_length() - 1]
        ]

    def is_hopeless(self, plan: Plan) -> bool:
        """Whether no order of the stock could win."""
        need = int(self._shapes.rows[plan.shape, shapes.NEED])
        ranks = [int(self._ranks[at]) for at in slots_in(plan.pile)]
        return any(need >> 4 * rank & 15 > ranks.count(rank) for rank in range(need.bit_length() // 4 + 1))

    def play(self, plans: Sequence[Plan], samples: int, glance: int = GLANCE, budget: int = BUDGET) -> Table:
        """By new sample and plan, 1 for a win found and 0 for none, or the score if not playing to win."""
        orders = np.tile(self._ranks, (samples, 1))
        orders[:, self._known :] = self._dice.permuted(orders[:, self._known :], axis=1)
        starts = np.array([plan[1:] for plan in plans], np.int64)
        results = np.empty((samples, len(plans)), np.int64)
        glance = max(glance, self._least_glance)
        hindsight.play_samples(self._shapes, self._search, starts, orders, glance, budget, results)
        return np.maximum(results, 0)

    def play_within(self, plans: Sequence[Plan], samples: int, nodes: int, glance: int = GLANCE) -> Table:
        """`play` on about this many samples, or as many as the nodes allow."""
        batches = [self.play(plans, BATCH, glance)]
        while len(batches) * BATCH < samples and self.nodes < nodes:
            batches.append(self.play(plans, BATCH, glance))
        return np.vstack(batches)

    def fair_wins(self, plans: Sequence[Plan], nodes: int) -> list[int] | None:
        """By plan, how many of all the orders are won without foresight. None unless that can be counted."""
        rules, unseen = self._position.rules, self._ranks[self._cursor :].tolist()
        plain = in_single_file(rules) and not (rules.open_stock or rules.clear_all or self._position.redeals)
        if not plain or self._known > self._cursor or not 0 < len(unseen) <= _FEW_TO_COUNT:
            return None
        last = last_cards.new_last_cards(len(unseen), nodes // _NODES_A_POSITION)

        def count(plan: Plan, drawn: list[int]) -> int:
            ranks = [int(self._ranks[at]) for at in slots_in(plan.pile) if at < self._cursor] + drawn
            waste = sum(rank << 4 * at for at, rank in enumerate(ranks[::-1][: last_cards.DEEPEST_WASTE]))
            tally = sum(map(one, unseen)) - sum(map(one, drawn))
            return last_cards.count_wins(
                self._shapes, last, plan.shape, tally, len(unseen) - len(drawn), waste
            )

        counts = [
            [count(plan, [rank]) for rank in unseen] if plan.cursor > self._cursor else [count(plan, [])]
            for plan in plans
        ]
        return None if any(last_cards.TOO_LARGE in each for each in counts) else list(map(sum, counts))

    def _pile_without(self, taken: int) -> int:
        return sum(1 << at for at, slot in enumerate(self._pile) if not taken >> slot & 1)

    def _take(self, slots: int) -> Move:
        return Move.take(*(self._position.deal.cards[slot] for slot in slots_in(slots)))
