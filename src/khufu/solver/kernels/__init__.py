"""The search itself, compiled by Numba. Importing this package loads Numba; `khufu.solver` does not.

The entry points can be called from Python or from other Numba code, and release the GIL:

    verdict, nodes, score = find_win(workspace, numbers, ranks, left, cursor, pass_number, budget)
    verdict, nodes, score = find_best(workspace, numbers, ranks, left, cursor, pass_number, budget)

- `workspace` comes from `new_workspace()`. Keep one for each thread and use it again and again.
- `numbers` comes from `rule_numbers(rules)`.
- `ranks` is an int8 array of the 52 ranks in dealing order.
- `left` and `pass_number` are those of a `Position` that play can reach with these ranks.
- `cursor` is the slot of the stock's top card, `position.piles.stock[0]`, or 52 if the stock is empty. Of the
  piles' cards that are left, those before it are the waste, and the others are the stock.
- `verdict` is `WON`, `LOST`, or `UNKNOWN` when `budget` nodes were not enough.
- `workspace[0].line[: workspace[0].length]` is the best line found, and `score` is what it reaches. An
  entry is the set of slots of a pair, or of a king buried in the last pass's waste: draw and redeal until it
  can be taken. Other kings are taken as they come free.

These two take one card a draw onto one waste, with the piles in dealing order (see `folded.can_take`).
`find_turning` takes any game and other aims than a win, and is given `pile_numbers(piles)` for a cursor.

Compile a function that calls them with `@kernel`, whose cache notices a change to the solver.
"""

from khufu.solver.kernels.jit import kernel
from khufu.solver.kernels.questions import find_best, find_win
from khufu.solver.kernels.records import LOST, UNKNOWN, WON, new_workspace, pile_numbers, rule_numbers
from khufu.solver.kernels.shortest import find_shortest
from khufu.solver.kernels.turning import find_turning

__all__ = [
    "LOST",
    "UNKNOWN",
    "WON",
    "find_best",
    "find_shortest",
    "find_turning",
    "find_win",
    "kernel",
    "new_workspace",
    "pile_numbers",
    "rule_numbers",
]
