"""The idea that a player's latest losses went against at the greatest cost, and whether that is changing."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from khufu.coach.ideas import IDEAS
from khufu.common.limits import FEWEST_MOVES_JUDGED
from khufu.engine import Message
from khufu.features.stats.history import History, Played

LOSSES = 5
"""How many count as the latest. As many before them show the trend."""
_FEWEST_FOR_A_HABIT = 2
_FEWEST_FOR_A_TREND = 3

Trend = Literal["rarer", "steady", "commoner"]


class HabitView(TypedDict):
    """It showed in `times` of the latest `losses`, and cost most in `game`. `trend` needs earlier losses."""

    idea: str
    name: Message
    advice: Message
    game: str
    times: int
    losses: int
    words: Message
    trend: Trend | None
    trend_words: Message | None


class HabitAnswer(TypedDict):
    """`unjudged` are the codes of losses that count once their accuracy has been asked for, latest first."""

    habit: HabitView | None
    unjudged: list[str]


def habit_of(history: History) -> HabitAnswer:
    losses = [game for game in reversed(history.games) if _is_a_loss(game, history)][: 2 * LOSSES]
    latest, earlier = (
        [game for game in part if game.mistakes is not None] for part in (losses[:LOSSES], losses[LOSSES:])
    )
    unjudged = [game.code for game in losses if game.mistakes is None]
    return {"habit": _costliest(latest, earlier), "unjudged": unjudged}


def _is_a_loss(game: Played, history: History) -> bool:
    """Of a game alone that can be judged. One that was left counts, as it does in the other figures."""
    if game.mode != "solo" or game.run or game.moves < FEWEST_MOVES_JUDGED or history.secret_until(game):
        return False
    if game.accuracy is None and game.mistakes_json:  # It was nearly all the coach's.
        return False
    return game.outcome not in ("won", "playing") and not (game.ranked and game.outcome == "left")


def _cost(game: Played, idea: str) -> float:
    return sum(mistake["cost"] for mistake in game.mistakes or () if mistake["idea"] == idea)


def _costliest(latest: Sequence[Played], earlier: Sequence[Played]) -> HabitView | None:
    showing = {idea: [game for game in latest if _cost(game, idea)] for idea in IDEAS}
    habits = [idea for idea, games in showing.items() if len(games) >= _FEWEST_FOR_A_HABIT]
    if not habits:
        return None
    idea = max(habits, key=lambda each: sum(_cost(game, each) for game in latest))
    times, before = len(showing[idea]), sum(bool(_cost(game, idea)) for game in earlier)
    trend = (
        _trend(times / len(latest), before / len(earlier)) if len(earlier) >= _FEWEST_FOR_A_TREND else None
    )
    return {
        "idea": idea,
        "name": IDEAS[idea].name,
        "advice": IDEAS[idea].advice,
        "game": max(latest, key=lambda game: _cost(game, idea)).game,
        "times": times,
        "losses": len(latest),
        "words": sentences(times=times, losses=len(latest))[idea],
        "trend": trend,
        "trend_words": trend and _trend_in_words(trend, before, len(earlier)),
    }


def sentences(**values: int) -> dict[str, Message]:
    """By idea. `losses` is from 2 to 5."""
    return {
        "buried-partner": Message(
            "You overlooked a buried partner in {times} of your last {losses} losses.", **values
        ),
        "last-partner": Message(
            "You took a card’s last partner in {times} of your last {losses} losses.", **values
        ),
        "knot": Message("You tied a knot in {times} of your last {losses} losses.", **values),
        "use-the-draw": Message(
            "You passed up a useful drawn card in {times} of your last {losses} losses.", **values
        ),
        "clear-the-way": Message(
            "You did not clear the way for a drawn card in {times} of your last {losses} losses.", **values
        ),
        "let-it-wait": Message(
            "You took a pair that could have waited in {times} of your last {losses} losses.", **values
        ),
        "reserve-last": Message(
            "You spent the reserve early in {times} of your last {losses} losses.", **values
        ),
        "dig-the-waste": Message(
            "You did not dig the waste in time in {times} of your last {losses} losses.", **values
        ),
        "pyramid-first": Message(
            "You spent a drawn card where the pyramid had a partner in {times} of your last {losses} losses.",
            **values,
        ),
        "hardest-first": Message(
            "You took the easier of two cards in {times} of your last {losses} losses.", **values
        ),
    }


def _trend(now: float, before: float) -> Trend:
    """The shares must differ by about one loss."""
    if abs(now - before) < 0.75 / LOSSES:
        return "steady"
    return "rarer" if now < before else "commoner"


def _trend_in_words(trend: Trend, times: int, losses: int) -> Message:
    return {
        "rarer": Message(
            "It is getting rarer: before that, it was {times} of {losses}.", times=times, losses=losses
        ),
        "steady": Message(
            "That is about the same as before, when it was {times} of {losses}.", times=times, losses=losses
        ),
        "commoner": Message(
            "It is getting more common: before that, it was {times} of {losses}.", times=times, losses=losses
        ),
    }[trend]
