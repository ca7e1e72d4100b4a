"""The rules of counting, on result rows in a real database."""

import json
from contextlib import closing
from functools import partial
from itertools import count

import pytest
from sqlalchemy import event, insert, select

from khufu.coach.ideas import IDEAS
from khufu.features.accounts import queries
from khufu.features.daily.queries import Attempt, attempts_by, leaderboard
from khufu.features.solo.current_games import set_aside_games
from khufu.features.stats.habits import habit_of, sentences
from khufu.features.stats.history import Played, history_of
from khufu.features.stats.totals import Wins, stats_of
from khufu.store import schema
from khufu.store.database import Database, upsert
from khufu.store.deals import numbers_played


class Ledger:
    """Writes one player's results, each later than the one before unless told otherwise."""

    def __init__(self, connection):
        self.connection = connection
        self._clock = count(100, 100)

    def add(self, deal, outcome, **changes):
        at = next(self._clock)
        result = {
            "table_code": f"table {at}",
            "member": "solo",
            "round": 1,
            "first_seq": 1,
            "mode": "solo",
            "game": "pyramid",
            "house": "",
            "deal_key": str(deal),
            "ranked": False,
            "assisted": False,
            "outcome": outcome,
            "score": 28 if outcome == "won" else 10,
            "goal": 28,
            "moves": 50,
            "ms": 9000,
            "score_ms": 1,
            "place": 1,
            "players": 1,
            "started_at": at,
            "ended_at": at + 50,
            **changes,
        }
        member = {"player_id": "me", "name": "", "current": False, "joined_seq": 1, "active_at": at}
        table = {"code": result["table_code"], "kind": "solo", "snapshot_seq": 1, "created_at": at}
        self.connection.execute(upsert(self.connection, schema.tables).on_conflict_do_nothing(), table)
        self.connection.execute(insert(schema.results), result)
        self.connection.execute(
            insert(schema.members),
            member | {key: result[key] for key in ("table_code", "member")},
        )

    def race(self, deal, place, **changes):
        race = {"mode": "race", "member": "a", "ranked": True, "place": place, "players": 3}
        self.add(deal, "lost", **race | changes)

    def lose(self, **costs):
        """A judged loss, with what each idea cost in it."""
        mistakes = [{"idea": idea.replace("_", "-"), "cost": cost} for idea, cost in costs.items()]
        self.add(0, "lost", accuracy=50, mistakes=json.dumps(mistakes))

    @property
    def habit(self):
        return habit_of(history_of(self.connection, "me"))

    @property
    def stats(self):
        return stats_of(history_of(self.connection, "me"))

    @property
    def latest(self):
        return self.stats.alone[0]


@pytest.fixture
def ledger(url):
    with (
        closing(Database.open(url)) as database,
        database.transaction() as connection,
    ):
        yield Ledger(connection)


def test_every_ending_but_a_win_breaks_a_streak(ledger):
    endings = "won won won lost won won gave_up won left won won"
    for deal, outcome in enumerate(endings.split()):
        ledger.add(deal, outcome)
    game = ledger.latest
    assert (game.played, game.won, game.streak, game.best_streak) == (11, 8, 2, 3)
    assert (game.scores[10], game.scores[28], game.recent[2:5]) == (3, 8, [28, 10, 28])


def test_winning_a_deal_again_pads_neither_the_streak_nor_the_clean_records(ledger):
    ledger.add(1, "won", ms=60_000, moves=70)
    ledger.add(1, "won", ms=20_000, moves=45)
    ledger.add(1, "won", ms=30_000, moves=44)
    game = ledger.latest
    assert (game.streak, game.best_streak) == (1, 1)
    assert (game.clean, game.other) == (Wins(1, 60_000, 70), Wins(2, 20_000, 44))


def test_only_an_unaided_first_attempt_is_clean(ledger):
    ledger.add(1, "won", assisted=True)
    ledger.add(2, "lost")
    ledger.add(2, "won")
    ledger.race(3, place=3, moves=0, score=0)
    ledger.add(3, "won")
    # Set aside, practised with help, and only then won.
    ledger.add(4, "won", ended_at=5000)
    ledger.add(4, "gave_up", assisted=True)
    assert (ledger.latest.clean.count, ledger.latest.other.count) == (0, 4)


def test_the_earlier_of_two_attempts_at_a_daily_deal_is_the_first(ledger):
    ranked = {"daily": "2027-01-01", "ranked": True}
    ledger.add(1, "won", started_at=60, **ranked)
    ledger.add(1, "lost", started_at=10, ended_at=20, **ranked)
    assert (ledger.latest.clean.count, ledger.latest.other.count) == (0, 1)


def test_an_untouched_ranked_game_is_nothing_but_an_undone_one_is_a_loss(ledger):
    ledger.add(1, "won")
    ledger.add(2, "gave_up", ranked=True, moves=0, score=0)
    assert (ledger.latest.played, ledger.latest.streak) == (1, 1)
    ledger.add(3, "left", assisted=True, moves=0, score=0)
    assert (ledger.latest.played, ledger.latest.streak) == (2, 0)


def test_house_rules_other_games_and_races_keep_their_own_counts(ledger):
    ledger.add(1, "won")
    ledger.add(2, "lost", house="passes=1")
    ledger.add(3, "lost", game="pharaoh")
    ledger.race(4, place=2)
    ledger.add(5, "won")
    assert [(game.game, game.house, game.played, game.streak) for game in ledger.stats.alone] == [
        ("pyramid", {}, 2, 2),
        ("pharaoh", {}, 1, 0),
        ("pyramid", {"passes": 1}, 1, 0),
    ]


def test_races_count_by_place_and_once_a_round(ledger):
    ledger.race(1, place=1)
    ledger.race(2, place=3)
    ledger.race(3, place=1, players=1)
    ledger.race(4, place=2, table_code="twice")
    ledger.race(4, place=3, table_code="twice", member="b")
    ledger.add(5, "won", mode="together", member="a", players=2)
    friends = ledger.stats.friends
    assert (friends.races, friends.races_won, friends.places) == (3, 1, [1, 1, 1])
    assert (friends.together, friends.together_won) == (1, 1)


def test_an_account_keeps_only_its_latest_sessions(ledger):
    for number in range(queries.SESSIONS_AN_ACCOUNT + 2):
        queries.start_session(ledger.connection, "me", f"token {number}", now=number)
    kept = ledger.connection.execute(schema.sessions.select()).all()
    assert sorted(row.created_at for row in kept) == list(range(2, queries.SESSIONS_AN_ACCOUNT + 2))


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "read",
    [history_of, attempts_by, partial(numbers_played, game="giza"), partial(set_aside_games, limit=1)],
)
def test_going_through_a_players_games_passes_nobody_elses(ledger, read):
    asked = []
    event.listen(ledger.connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    read(ledger.connection, "me")
    assert asked
    for statement, values in list(asked):
        plan = ledger.connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", values).all()
        assert "player_id=?" in plan[0].detail, statement
        assert not any(step.detail.startswith("SCAN") for step in plan), statement


def test_every_field_of_a_result_comes_back_as_it_was_stored(ledger):
    assert history_of(ledger.connection, "me").games == []
    ledger.add(1, "won")
    ledger.race(2, place=2, member="-_a", daily="2027-01-01", house="passes=2&clear_all=true", deal_number=7)
    ledger.add(3, "lost", assisted=True, ms=2**40, accuracy=100, mistakes="[]")
    stored = ledger.connection.execute(select(schema.results).order_by(schema.results.c.ended_at))
    names = {"table_code": "code", "mistakes": "mistakes_json"}
    assert history_of(ledger.connection, "me").games == [
        Played(**{names.get(name, name): value for name, value in row.items()}) for row in stored.mappings()
    ]


@pytest.mark.parametrize("seats", ["ab", "ba"])
def test_of_two_seats_in_one_race_that_tie_the_one_that_was_played_counts(ledger, seats):
    for member, moves in zip(seats, (0, 2), strict=True):
        ledger.race(
            1, place=1, table_code="one", member=member, score=0, moves=moves, ended_at=900, started_at=1
        )
    assert [game.moves for game in history_of(ledger.connection, "me").games] == [2]


def test_tied_leaders_keep_one_order(ledger):
    for code in "bza":
        ledger.add(1, "won", table_code=code, daily="2027-01-01", ranked=True, score_ms=9000)
    own = Attempt("z", "pyramid", "2027-01-01", 0, True, outcome="won", score=28, ms=9000, moves=40)
    board = leaderboard(ledger.connection, own.day, own.game, goal=28, own=own, length=10)
    assert [(entry.place, entry.you) for entry in board.entries] == [(1, True), (1, False), (1, False)]


def test_a_habit_is_the_costliest_idea_that_came_up_in_two_of_the_last_five_losses(ledger):
    ledger.lose(knot=1, reserve_last=0.2, let_it_wait=0.1)
    assert ledger.habit["habit"] is None
    ledger.lose(reserve_last=0.2, let_it_wait=0.1)
    ledger.lose(let_it_wait=0.1)
    ledger.add(1, "won", accuracy=50, mistakes='[{"idea": "knot", "cost": 1}]')
    ledger.add(2, "lost", mistakes="[]")  # The coach's game.
    ledger.add(3, "gave_up", moves=9)
    ledger.race(4, place=2)
    habit = ledger.habit["habit"]
    assert str(habit["words"]) == "You spent the reserve early in 2 of your last 3 losses."
    assert (habit["trend"], ledger.habit["unjudged"]) == (None, [])
    assert list(sentences(times=2, losses=3)) == list(IDEAS)


@pytest.mark.parametrize(("before", "trend"), [(2, "commoner"), (3, "steady"), (4, "rarer")])
def test_a_habits_trend_compares_the_last_five_losses_with_the_five_before(ledger, before, trend):
    for times in (5, before, 3):
        for number in range(5):
            ledger.lose(**{"knot": 0.3} if number < times else {})
    habit = ledger.habit["habit"]
    assert (habit["times"], habit["losses"], habit["trend"]) == (3, 5, trend)
    assert f"{before} of 5" in str(habit["trend_words"])


def test_only_the_last_ten_losses_are_asked_to_be_judged(ledger):
    for number in range(12):
        ledger.add(number, "left", table_code=str(number))
    assert ledger.habit == {"habit": None, "unjudged": [str(number) for number in range(11, 1, -1)]}
