"""Runs the kernels from Python: checks their input, loads them late, and lets Ctrl-C through."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, Literal, NamedTuple

from khufu.engine import DEFAULT_GAME, GAMES, KING, TARGET, Deal, Message, Position, PositionError, slots_in
from khufu.engine.layouts import ALL_SLOTS
from khufu.engine.text import rank_name

Question = Literal["find_win", "find_best", "find_shortest"]

_UNINTERRUPTED_NODES = 3_000_000
_idle_workspaces: list[Any] = []
_ready = threading.Event()


class Aim(NamedTuple):
    """What `search_turning` looks for: a line that takes the set of slots `goal`."""

    goal: int
    prompt: int
    """Where a king of the tableau goes the moment it is free. The line does not list these."""
    kept: int = 0
    """The cards that must stay."""
    late: int = 0
    """The game ends when the last of these goes, so it can pay to wait with them."""
    takes: int = 0
    """How many pairs and kings it must take, at least."""
    slack: int = 0
    """How many cards of the goal may stay."""
    to_beat: int = 0
    """If set, the line is the shortest, and has fewer moves than this."""


class Outcome(NamedTuple):
    """`won` is None when the budget ran out. `line`, a set of slots for each take, reaches `score`."""

    won: bool | None
    nodes: int
    score: int
    line: list[int]
    turns: Sequence[int] = ()
    """From `search_turning`, how many draws and redeals come before each take."""
    left: int = 0
    """From `search_turning`, the set of slots that the line leaves."""


def warm_up() -> None:
    """Compile the kernels, or load them from the cache. It blocks, and any thread may call it."""
    if not _ready.is_set():
        position = Position.start(GAMES[DEFAULT_GAME], Deal.numbered(1))
        search("find_win", position, 1)
        search("find_best", position, 1)
        search("find_shortest", position, 1, 1)
        search_turning(position, 1, Aim(position.rules.goal, 0))
        _ready.set()


def is_ready() -> bool:
    """Whether `warm_up` has finished, so that no search will wait for the compiler."""
    return _ready.is_set()


def search(question: Question, position: Position, budget: int, *more: int) -> Outcome:
    """For one card a draw onto one waste, with the piles in dealing order."""
    from khufu.solver import kernels

    cursor = next(iter(position.piles.stock), len(position.deal.cards))
    return _run(
        getattr(kernels, question), kernels.rule_numbers(position.rules), position, cursor, budget, *more
    )


def search_turning(position: Position, budget: int, aim: Aim) -> Outcome:
    from khufu.solver import kernels

    numbers, piles = kernels.rule_numbers(position.rules), kernels.pile_numbers(position.piles)
    return _run(kernels.find_turning, numbers, position, piles, budget, tuple(aim))


def _run(kernel: Any, numbers: Any, position: Position, piles: Any, budget: int, *more: object) -> Outcome:
    import numpy as np

    from khufu.solver import kernels

    try:
        workspace = _idle_workspaces.pop()
    except IndexError:
        workspace = kernels.new_workspace()
    ranks = np.array(position.deal.ranks, np.int8)
    arguments = (workspace, numbers, ranks, position.left, piles, position.pass_number)
    verdict, nodes, score = kernel(*arguments, min(budget, _UNINTERRUPTED_NODES), *more)
    if verdict == kernels.UNKNOWN and budget > _UNINTERRUPTED_NODES:
        verdict, nodes, score = _run_aside(kernel, workspace, (*arguments, min(budget, 2**62), *more))
    length = workspace["length"][0]
    line, turns = workspace["line"][0, :length].tolist(), workspace["line_turns"][0, :length].tolist()
    left = int(workspace["left_after"][0])
    _idle_workspaces.append(workspace)
    won = None if verdict == kernels.UNKNOWN else verdict == kernels.WON
    return Outcome(won, nodes, score, line, turns, left)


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


def check(position: Position) -> None:
    """What the kernels assume of a position. Play keeps it true, but a position can be built by hand."""
    rules, deal, left, piles, pass_number = position
    layout, gone = rules.layout, slots_in(ALL_SLOTS & ~left)
    in_piles = sorted(chain(piles.stock, *piles.wastes))
    if len(piles.wastes) != layout.wastes or in_piles != slots_in(left & layout.stock) or left & ~ALL_SLOTS:
        raise PositionError(Message("The stock and the wastes do not hold the cards that are left for them."))
    if not 1 <= pass_number <= (rules.passes or pass_number):
        raise PositionError(Message("This game has no pass {number}.", number=pass_number))
    for slot in gone:
        if slot < len(layout.slots) and layout.covers[slot] & left:
            raise PositionError(
                Message("The {card} cannot have gone: it is still covered.", card=deal.cards[slot].label)
            )
    ranks = [deal.ranks[slot] for slot in gone]
    for rank in set(ranks) - {KING}:
        if ranks.count(rank) > ranks.count(TARGET - rank):
            raise PositionError(
                Message(
                    "Cards go only in pairs, but one {rank} has gone without its {partner}.",
                    rank=rank_name(rank),
                    partner=rank_name(TARGET - rank),
                )
            )
