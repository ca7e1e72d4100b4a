"""Picks the deal for a new game. A `choice` is `any`, `winnable` or a grade."""

import math
import operator
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import ParamSpec, TypeVar

from khufu import coach
from khufu.coach.dealing.grades import graded_numbers, is_graded
from khufu.coach.dealing.ladder import ladder_of
from khufu.common import Json
from khufu.common.refusals import RefusalError
from khufu.engine import GAMES, Deal, Message, Rules
from khufu.engine.messages import in_turn, message_of
from khufu.server.preferences import Preferences
from khufu.server.services import Services
from khufu.store import deals

P = ParamSpec("P")
T = TypeVar("T")

# Short enough to remember or read out. Larger numbers can still be asked for.
_RANDOM_DEALS = 1_000_000
# A browser takes a socket for dead when a command has had no answer for six seconds.
_SECRET_PATIENCE = 5.0
_NUMBERED_PATIENCE = 30.0


def choice_of(preferences: Preferences, rules: Rules) -> str:
    """For a request that names no kind. Unless its player has chosen, it never waits for the solver."""
    chose = "deals" in preferences.model_fields_set
    return "any" if not chose and needs_search(rules, preferences.deals) else preferences.deals


def needs_search(rules: Rules, choice: str) -> bool:
    return choice != "any" and _vouching_game(rules) is None


def graded_deals(game: str) -> list[Json]:
    """Its ladder, for a device to deal from. Each number is given as its gap from the last, to be short."""
    return [
        {"grade": grade, "deals": [later - earlier for earlier, later in pairwise([0, *numbers])]}
        for grade, numbers in ladder_of(game)
    ]


async def numbered_deal(services: Services, rules: Rules, choice: str, player_id: str) -> Deal:
    """For a game alone, and if possible one that the player has not had."""
    if choice == "any":
        return Deal.numbered(secrets.randbelow(_RANDOM_DEALS) + 1)
    if numbers := _shipped_numbers(rules, choice):
        played = await services.database.read(deals.numbers_played, player_id, rules.game)
        return Deal.numbered(
            secrets.choice([number for number in numbers if number not in played] or numbers)
        )
    return await _search(services, _NUMBERED_PATIENCE, coach.numbered_deal, rules, choice)


async def secret_deal(services: Services, rules: Rules, choice: str) -> Deal:
    """For a round among friends, or a daily deal. Under house rules every grade means `winnable`."""
    shuffle = services.secret_deals.shuffler()
    if choice == "any":
        return shuffle()
    grade = choice if choice in coach.GRADES and is_graded(rules) else None
    plain = _vouching_game(rules)
    if plain and (deal := await services.database.write(deals.take, plain.game, grade)):
        return deal
    clock = services.clock.monotonic
    deadline = clock() + _SECRET_PATIENCE
    while True:
        deal, found = await _search(services, deadline - clock(), coach.secret_deal, rules, shuffle)
        if grade is None or found is None or found == grade:
            return deal
        await services.database.write(deals.add, rules.game, found, deal)


def _shipped_numbers(rules: Rules, choice: str) -> list[int]:
    plain = _vouching_game(rules)
    grades = (choice,) if choice in coach.GRADES and is_graded(rules) else coach.GRADES
    return [number for grade in grades for number in graded_numbers(plain.game, grade)] if plain else []


def _vouching_game(rules: Rules) -> Rules | None:
    """The plain game nearest to these rules whose every win is a win under them too."""

    def freedoms(of: Rules) -> tuple[float, ...]:
        return of.passes or math.inf, of.open_stock, of.covered_partner, not of.clear_all

    stricter = [
        plain
        for plain in GAMES.values()
        if (plain.layout, plain.draw) == (rules.layout, rules.draw)
        and all(map(operator.le, freedoms(plain), freedoms(rules)))
    ]
    return rules if is_graded(rules) else max(stricter, key=freedoms, default=None)


async def _search(
    services: Services, patience: float, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
) -> T:
    try:
        async with services.clock.timeout(patience):
            return await services.searches.run(job, *args, **kwargs)
    except coach.NoWinnableDealError as error:
        raise RefusalError(
            "no_deal", in_turn(message_of(error), Message("Choose any deal, or other rules."))
        ) from None
    except TimeoutError:
        if services.searches.ready:
            reason = Message("No such deal was found in time. Try again in a moment, or choose any deal.")
        else:
            reason = Message("The solver is still warming up. Try again in a moment, or choose any deal.")
        raise RefusalError("busy", reason) from None


_SEARCH_SECONDS = 0.5


async def deal_at_once(services: Services, rules: Rules, choice: str) -> Deal:
    """People are waiting, and any deal makes a fair race."""
    with suppress(TimeoutError, RefusalError):
        async with services.clock.timeout(_SEARCH_SECONDS):
            return await secret_deal(services, rules, choice)
    return services.secret_deals.shuffler()()
