"""Deals that can be won."""

import secrets
from collections.abc import Callable, Container, Iterable, Iterator

from khufu.coach.dealing.grades import GRADES, grade_of, graded_numbers, is_graded
from khufu.engine import LAST_DEAL, Deal, MessageError, Plural, Position, Rules
from khufu.solver import Verdict, solve

DEAL_CHOICES = ("winnable", *GRADES)

_NODES_A_DEAL = 300_000
_MOST_NODES = 10_000_000
_MOST_DEALS = 5_000


class NoWinnableDealError(MessageError, LookupError):
    """These house rules leave hardly any deal winnable, so the search gave up."""


def numbered_deal(rules: Rules, choice: str, *, avoid: Container[int] = ()) -> Deal:
    """A random winnable deal with a number, for one of `DEAL_CHOICES`.

    For a plain game it comes at once from the shipped numbers, and is not among `avoid` unless they all are.
    Under house rules every choice means "winnable", the solver looks for one, and it may raise
    `NoWinnableDealError`.
    """
    if choice not in DEAL_CHOICES:
        raise ValueError(f"A deal is {', '.join(DEAL_CHOICES[:-1])} or {DEAL_CHOICES[-1]}, not {choice!r}.")
    if not is_graded(rules):
        return _first_winnable(rules, lambda: Deal.numbered(1 + secrets.randbelow(LAST_DEAL)))
    grades = GRADES if choice == "winnable" else (choice,)
    numbers = [number for grade in grades for number in graded_numbers(rules.game, grade)]
    return Deal.numbered(secrets.choice([number for number in numbers if number not in avoid] or numbers))


def secret_deal(rules: Rules, shuffle: Callable[[], Deal] = Deal.secret) -> tuple[Deal, str | None]:
    """A winnable secret deal and its grade, which is one of `GRADES`, or None under house rules.

    The grades come about equally often. Under house rules it may raise `NoWinnableDealError`.
    """
    deal = _first_winnable(rules, shuffle)
    return deal, grade_of(rules, deal)


def winnable_among(rules: Rules, deals: Iterable[Deal]) -> Iterator[Deal]:
    """Those that the solver can win."""
    for deal in deals:
        if solve(Position.start(rules, deal), budget=_NODES_A_DEAL).verdict == Verdict.WINNABLE:
            yield deal


def _first_winnable(rules: Rules, shuffle: Callable[[], Deal]) -> Deal:
    deals = nodes = 0
    while deals < _MOST_DEALS and nodes < _MOST_NODES:
        deal = shuffle()
        solution = solve(Position.start(rules, deal), budget=_NODES_A_DEAL)
        if solution.verdict == Verdict.WINNABLE:
            return deal
        deals, nodes = deals + 1, nodes + solution.nodes
    raise NoWinnableDealError(
        Plural(
            "Hardly any deal can be won under these house rules: none was found in {count} shuffle.",
            "Hardly any deal can be won under these house rules: none was found in {count} shuffles.",
            deals,
        )
    )
