"""The kernels, as other compiled code sees them."""

import numba
import numpy as np

from khufu import Deal, Game, solve
from khufu.engine import GAMES, Position
from khufu.solver.kernels import WON, find_win, new_workspace, rule_numbers
from khufu.solver.kernels.records import LARGEST_TABLE
from khufu.solver.kernels.table import clear_table, met_before


def test_compiled_code_can_solve_many_deals_in_one_workspace():
    @numba.njit
    def wins(workspace, numbers, decks, left, cursor):
        won = 0
        for deck in range(len(decks)):
            won |= (find_win(workspace, numbers, decks[deck], left, cursor, 1, 10**6)[0] == WON) << deck
        return won

    deals = [Deal.numbered(number) for number in range(1, 40)]
    start = Position.start(GAMES["pharaoh"], deals[0])
    decks = np.array([deal.ranks for deal in deals], np.int8)
    found = wins(new_workspace(), rule_numbers(start.rules), decks, start.left, start.piles.stock[0])
    assert found == sum(
        (solve(Game("pharaoh", deal)).verdict == "winnable") << i for i, deal in enumerate(deals)
    )


def test_the_table_remembers_as_it_grows_and_forgets_when_it_is_full():
    @numba.njit
    def meet(workspace, keys, mark, clear):
        if clear:
            clear_table(workspace[0])
        known = 0
        for key in range(1, keys + 1):
            known += met_before(workspace[0], key << 34, mark)
        return known

    workspace = new_workspace()
    assert meet(workspace, 50_000, 5, True) == 0
    assert meet(workspace, 50_000, 5, False) == 50_000
    assert meet(workspace, 50_000, 6, False) == 0
    assert meet(workspace, 50_000, 0, False) == 50_000
    assert meet(workspace, LARGEST_TABLE + 9, 0, True) == 0
    assert meet(workspace, 9, 0, False) == 0
