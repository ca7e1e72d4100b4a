"""What a player's history adds up to. docs/play/accounts.md states the rules of counting."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from khufu.common.limits import FEWEST_MOVES_JUDGED
from khufu.engine import Message
from khufu.features.stats.history import History, Played
from khufu.tables.model import SEATS
from khufu.tables.view_types import House

RECENT_SCORES = 40


@dataclass(frozen=True)
class Wins:
    count: int
    best_ms: int | None
    fewest_moves: int | None


@dataclass(frozen=True)
class GameStats:
    """One game alone under one set of house rules.

    `scores` counts the games that ended on each score from 0 to the goal. `recent` is the latest scores.
    `accuracies` are those of the latest ended games by their codes, and null where not yet worked out.
    """

    game: str
    name: Message
    house: House
    goal: int
    played: int
    won: int
    clean: Wins
    other: Wins
    streak: int
    best_streak: int
    scores: list[int]
    recent: list[int]
    accuracies: dict[str, int | None]


@dataclass(frozen=True)
class FriendsStats:
    """`places` counts the first places, the second places and so on in races, down to the eighth."""

    races: int
    races_won: int
    places: list[int]
    together: int
    together_won: int


@dataclass(frozen=True)
class Stats:
    """`alone` has the latest played first. `ms` is the time played in all."""

    alone: list[GameStats]
    friends: FriendsStats
    ms: int


def stats_of(history: History) -> Stats:
    by_rules = defaultdict(list)
    with_friends = []
    for game in history.games:
        if game.mode != "solo":
            with_friends.append(game)
        elif game.outcome != "playing" and not game.run:
            by_rules[game.game, game.house].append(game)
    latest_first = sorted(by_rules.values(), key=lambda games: -games[-1].ended_at)
    return Stats(
        alone=[_game_stats(games, history) for games in latest_first],
        friends=_friends_stats(with_friends),
        ms=sum(game.ms for game in history.games),
    )


def _game_stats(games: Sequence[Played], history: History) -> GameStats:
    clean: list[Played] = []
    other: list[Played] = []
    deals_won = set()
    streak = best_streak = 0
    for game in games:
        if game.outcome != "won":
            streak = 0
            continue
        (clean if history.is_clean(game) else other).append(game)
        if game.deal_key not in deals_won:
            deals_won.add(game.deal_key)
            streak += 1
            best_streak = max(best_streak, streak)
    scores = [game.score for game in games]
    counts = Counter(scores)
    latest = games[-1]
    judged = [game for game in games if game.outcome != "left" and game.moves >= FEWEST_MOVES_JUDGED]
    # One that was nearly all the coach's has been judged, and has no accuracy.
    judged = [game for game in judged if game.accuracy is not None or game.mistakes_json is None]
    judged = [game for game in judged if not history.secret_until(game)]
    return GameStats(
        game=latest.game,
        name=latest.rules.title,
        house=latest.rules.house_rules,
        goal=latest.goal,
        played=len(games),
        won=len(clean) + len(other),
        clean=_wins(clean),
        other=_wins(other),
        streak=streak,
        best_streak=best_streak,
        scores=[counts[score] for score in range(latest.goal + 1)],
        recent=scores[-RECENT_SCORES:],
        accuracies={game.code: game.accuracy for game in judged[-RECENT_SCORES:]},
    )


def _wins(games: Sequence[Played]) -> Wins:
    # A client that sends no clock has a time of 0, which is no record.
    best_ms = min((game.ms for game in games if game.ms), default=None)
    return Wins(len(games), best_ms, min((game.moves for game in games), default=None))


def _friends_stats(games: Sequence[Played]) -> FriendsStats:
    races = [game for game in games if game.mode == "race" and game.players > 1]
    together = [game for game in games if game.mode == "together"]
    places = Counter(race.place for race in races)
    widest = min(SEATS, max((race.players for race in races), default=0))
    return FriendsStats(
        races=len(races),
        races_won=sum(race.won for race in races),
        places=[places[place] for place in range(1, widest + 1)],
        together=len(together),
        together_won=sum(game.won for game in together),
    )
