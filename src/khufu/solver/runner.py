"""Runs the kernels from Python: loads them late, lends out workspaces, and lets Ctrl-C through."""

import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, NamedTuple

from khufu.engine import DEFAULT_GAME, GAMES, Deal, Position

Question = Literal["find_win", "find_best", "find_shortest"]

_UNINTERRUPTED_NODES = 3_000_000
_idle_workspaces: list[Any] = []
_ready = threading.Event()


class Outcome(NamedTuple):
    """`won` is None when the budget ran out. `line` has a set of places for each take."""

    won: bool | None
    nodes: int
    line: list[int]


def warm_up() -> None:
    """Compile the kernels, or load them from the cache. It blocks, and any thread may call it."""
    if not _ready.is_set():
        position = Position.start(GAMES[DEFAULT_GAME], Deal.numbered(1))
        search("find_win", position, 1)
        search("find_best", position, 1)
        search("find_shortest", position, 1, 1)
        _ready.set()


def is_ready() -> bool:
    """Whether `warm_up` has finished, so that no search will wait for the compiler."""
    return _ready.is_set()


def search(question: Question, position: Position, budget: int, *more: int) -> Outcome:
    import numpy as np

    from khufu.solver import kernels

    try:
        workspace = _idle_workspaces.pop()
    except IndexError:
        workspace = kernels.new_workspace()
    rules, deal, left, piles, pass_number = position
    cursor = piles.stock[0] if piles.stock else len(deal.cards)
    kernel = getattr(kernels, question)
    ranks = np.array(deal.ranks, np.int8)
    arguments = (workspace, kernels.rule_numbers(rules), ranks, left, cursor, pass_number)
    verdict, nodes, _ = kernel(*arguments, min(budget, _UNINTERRUPTED_NODES), *more)
    if verdict == kernels.UNKNOWN and budget > _UNINTERRUPTED_NODES:
        verdict, nodes, _ = _run_aside(kernel, workspace, (*arguments, min(budget, 2**62), *more))
    line = workspace["line"][0, : workspace["length"][0]].tolist()
    _idle_workspaces.append(workspace)
    return Outcome(None if verdict == kernels.UNKNOWN else verdict == kernels.WON, nodes, line)


def _run_aside(kernel: Any, workspace: Any, arguments: tuple[Any, ...]) -> Any:
    """Python hears no signal while a kernel runs, so a long one gets a thread of its own."""
    with ThreadPoolExecutor(1, "khufu-search") as pool:
        future = pool.submit(kernel, *arguments)
        try:
            while True:
                try:
                    return future.result(timeout=0.1)  # On Windows an endless wait is deaf too.
                except TimeoutError:
                    continue
        finally:
            while not future.done():
                workspace["budget"] = 0
