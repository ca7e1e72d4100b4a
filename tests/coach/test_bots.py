import subprocess
import sys
from random import Random

import pytest

from khufu import BotError, Deal, Game, Rules, solve
from khufu.coach import LEVELS, choose_move, play_out
from khufu.engine import DECK, GAMES, View
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS, deal_with, played

HURRIED = 0.02


def move_of(game, level, **options):
    return choose_move(View.of(game.position), level, **options)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", [name for name, rules in GAMES.items() if rules.layout.stock])
def test_reordering_the_unseen_stock_changes_no_move_until_a_different_card_turns_up(level, name):
    original = play_out(Game(name, Deal.numbered(2)), level, effort=HURRIED)
    cards, stock = original.deal.cards, len(original.rules.layout.slots)
    for first in (stock + 1, stock + 6, stock + 12):
        tail = Random(first).sample(cards[first + 1 :], len(cards) - first - 1)
        twin = Game(name, Deal((*cards[:first], *tail, cards[first])))
        while twin.position.seen.bit_count() <= first and (move := move_of(twin, level, effort=HURRIED)):
            twin.play(move)
        assert twin.position.seen.bit_count() > first or twin.won
        assert twin.moves == original.moves[: len(twin.moves)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legal_moves_to_an_end_under_every_house_rule(level):
    for number, rules in enumerate(EVERY_RULE_SET + NEWER_RULE_SETS, 1):
        game = Game(rules, Deal.numbered(number))
        while move := move_of(game, level, effort=0.005):
            game.play(move)
            assert len(game.moves) < 1000, rules
        assert solve(game, best=True).score == game.score, f"gave up too soon: {rules}"


@pytest.mark.parametrize("name", ["pharaoh", "tuts-tomb", "giza"])
def test_the_expert_finishes_with_next_to_no_effort(name):
    game = play_out(Game(name, Deal.numbered(2)), "expert", effort=1e-9)
    assert game.over or game.position.stuck


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_its_game(level):
    first, second = (play_out(Game("pharaoh", Deal.numbered(5)), level, seed=-7, effort=0.1) for _ in "ab")
    assert first.moves == second.moves


def test_the_levels_rank_in_order():
    def total(level):
        games = (Game(name, Deal.numbered(n)) for name in ("pharaoh", "relaxed") for n in range(1, 13))
        return sum(play_out(game, level, effort=0.05).score for game in games)

    casual, steady, expert = map(total, LEVELS)
    assert casual < steady < expert


@pytest.mark.parametrize("name", ["tuts-tomb", "giza", "king-tut"])
def test_the_expert_reaches_the_best_score_where_the_order_of_the_stock_is_no_secret(name):
    for number in range(1, 21):
        game = Game(name, Deal.numbered(number))
        best = solve(game, best=True).score
        assert play_out(game, "expert").score == best, number


def test_anyones_bot_is_shown_no_unseen_card_and_may_answer_in_notation():
    game = Game(Rules.named("pyramid", face_down=True), Deal.numbered(1))

    def first_move(view):
        assert view.seen == game.position.seen
        return str(view.legal_moves[0])

    assert play_out(game, first_move).over


def test_anyones_bot_gives_up_with_none_or_by_turning_the_stock_for_ever():
    assert play_out(Game("pyramid", Deal.numbered(1)), lambda view: None).moves == ()
    idle = play_out(Game("tuts-tomb", Deal.numbered(1)), lambda view: view.legal_moves[-1])
    assert (idle.score, idle.over) == (0, False)


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError: division by zero .*test_bots.py, line"),
        (lambda view: "Ks", "played Ks: The K♠ is covered"),
        (lambda view: "jump", "played jump: 'jump' is not a move"),
        (lambda view: [], r"returned \[\], which is not a move"),
    ],
)
def test_a_faulty_bot_is_told_the_deal_and_the_position(bot, fault):
    game = Game("pyramid", Deal.numbered(1))
    game.play("draw")
    with pytest.raises(BotError, match=f"In Pyramid, deal 1, move 2, the bot {fault}") as error:
        play_out(game, bot)
    assert str(game.view) in str(error.value)


def test_the_expert_is_exact_after_the_first_pass():
    for number in range(1, 16):
        game = played("pyramid", number, moves=45, level="casual")
        assert game.position.pass_number > 1 or game.won
        best = solve(game, best=True).score
        assert play_out(game, "expert").score == best, number


def test_the_expert_wins_most_winnable_deals_of_pharaoh():
    games = [Game("pharaoh", Deal.numbered(number)) for number in range(1, 51)]
    wins = [play_out(game, "expert", effort=0.1).won for game in games if solve(game).verdict == "winnable"]
    assert sum(wins) >= 0.63 * len(wins) > 10


# The bottom row is slots 21 to 27, and Pharaoh's reserve 28 to 34. These cards pair with nothing here.
IDLE = dict(enumerate(map(str, DECK[:14]), start=21))


@pytest.mark.parametrize(
    ("name", "cards", "expected"),
    [
        pytest.param("pyramid", {21: "6c", 22: "7c", 27: "7d"}, "6c+7c", id="frees more"),
        pytest.param("pyramid", {21: "6c", 24: "7c", 27: "7d"}, "6c+7c", id="covers more"),
        pytest.param("pharaoh", {21: "6c", 27: "7c", 28: "7d"}, "6c+7c", id="saves the reserve"),
        pytest.param("pharaoh", {0: "6d", 28: "6c", 29: "7c"}, "draw", id="keeps what the pyramid needs"),
        pytest.param(
            "pyramid",
            {0: "7d", 1: "7h", 3: "7s", 10: "6d", 26: "6c", 27: "7c", 49: "6h", 50: "6s"},
            "draw",
            id="counts the ranks",
        ),
    ],
)
def test_the_steady_bot_follows_the_strategy(name, cards, expected):
    assert str(move_of(Game(name, deal_with(IDLE | cards)), "steady")) == expected


def test_the_steady_bot_pairs_within_the_pyramid_before_using_the_waste():
    game = Game("pyramid", deal_with(IDLE | {21: "6c", 27: "7c", 28: "7d"}))
    game.play("draw")
    assert str(move_of(game, "steady")) == "6c+7c"


@pytest.mark.parametrize(
    ("level", "effort", "message"), [("master", 1, "casual, steady, expert"), ("expert", 0, "above 0")]
)
def test_bad_arguments_are_named(level, effort, message):
    with pytest.raises(ValueError, match=message):
        move_of(Game("pyramid", Deal.numbered(1)), level, effort=effort)


def test_the_simple_bots_and_the_shipped_data_need_no_numba():
    script = """
import sys
from khufu import Game, Rules, coach
deal = coach.numbered_deal(Rules.named("pharaoh"), "hard")
for level in ("casual", "steady"):
    coach.play_out(Game("pharaoh", deal), level)
coach.measured_odds()
assert not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
