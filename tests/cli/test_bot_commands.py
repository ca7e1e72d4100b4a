import pytest

from khufu import Deal, Game, Rules, solve
from khufu.coach import LEVELS, play_out


@pytest.mark.parametrize("level", LEVELS)
def test_autoplay_gives_moves_that_replay_to_its_score(khufu, level):
    flags = ["--game", "giza", "--covered-partner", "--bot", level, "--json", "--jobs", 2]
    run = khufu("autoplay", "--file", "-", *flags, stdin="1\n2\n3\n4")
    assert [answer["deal"] for answer in run.objects] == [1, 2, 3, 4]
    for answer in run.objects:
        game = Game(Rules.named("giza", **answer["house"]), Deal.numbered(answer["deal"]))
        for move in answer["moves"]:
            game.play(move)
        assert (game.won, game.score, answer["bot"]) == (answer["won"], answer["score"], level)


def test_autoplay_repeats_with_a_seed(khufu):
    first, again, other = (khufu("autoplay", 1, "--bot", "casual", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


def test_autoplay_tells_the_game_in_words(khufu):
    run = khufu("autoplay", "--file", "-", "--game", "tuts-tomb", stdin="1\n2")
    assert run.out.startswith("Tut's Tomb, deal 1: the expert bot won in ")
    assert "Take the " in run.out
    assert run.out.endswith("2 deals played: 2 won, with a mean score of 28.0.\n")


def test_odds_counts_what_the_solver_and_the_bots_do(khufu):
    (answer,) = khufu("odds", "--game", "relaxed", "--deals", 30, "--bot", "steady", "--json").objects
    games = [Game("relaxed", Deal.numbered(number)) for number in range(1, 31)]
    assert answer["winnable"]["wins"] == sum(solve(game).verdict == "winnable" for game in games)
    (steady,) = answer["bots"].values()
    assert steady["wins"] == sum(play_out(game, "steady").won for game in games)
    assert steady["low"] < steady["rate"] == pytest.approx(steady["wins"] / 30, abs=1e-6)
    assert steady["high"] > steady["rate"]


def test_odds_measures_every_level_unless_told_otherwise(khufu):
    lines = khufu("odds", "--game", "giza", "--deals", 10).out.splitlines()
    assert lines[0] == "Giza, deals 1 to 10"
    assert [line.split()[3] for line in lines[3:]] == list(LEVELS)
    assert lines[-1].endswith("100.0%")
    assert "bot" not in khufu("odds", "--deals", 10, "--bot", "none").out


def test_odds_when_no_deal_is_winnable(khufu):
    run = khufu("odds", "--game", "standard", "--deals", 1)
    assert (run.status, run.out.count("0.0% to")) == (0, 4)


@pytest.fixture
def own_bots(save_module):
    source = "def first(view):\n    return view.legal_moves[0]\n\ndef cheat(view):\n    return 'Ks'\n"
    save_module("mybot", source)


def test_a_bot_in_the_current_folder_is_measured_beside_ours(khufu, own_bots):
    flags = ["--game", "apophis", "--face-down", "--deals", 20, "--jobs", 2]
    (answer,) = khufu("odds", *flags, "--bot", "mybot:first", "--bot", "steady", "--json").objects
    games = (Game(Rules.named("apophis", face_down=True), Deal.numbered(n)) for n in range(1, 21))
    assert list(answer["bots"]) == ["steady", "mybot:first"]
    wins = sum(play_out(game, lambda view: view.legal_moves[0]).won for game in games)
    assert answer["bots"]["mybot:first"]["wins"] == wins > 0
    assert "the mybot.py:first bot" in khufu("autoplay", 1, "--draw", 3, "--bot", "mybot.py:first").out


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("mybot:cheat", "In Pyramid, deal 1, move 1, the bot played Ks: The K♠ is covered"),
        ("mybot:second", "has no attribute 'second'"),
        ("nobot:first", "No module named 'nobot'"),
        ("mybot:", "mybot: is not a function"),
    ],
)
def test_a_bot_that_fails_is_named(khufu, own_bots, bot, message):
    for command in (["autoplay", 1], ["odds"]):
        run = khufu(*command, "--bot", bot)
        assert (run.status, run.out) == (1, "")
        assert message in run.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["autoplay", 1, "--bot", "master"], "The bots are casual, steady, expert, student."),
        (["odds", "--bot", "master"], "The bots are casual, steady, expert, student."),
        (["odds", "--deals", 0], "--deals"),
        (["autoplay"], "Give a deal number"),
    ],
)
def test_bad_input_is_named(khufu, arguments, message):
    run = khufu(*arguments)
    assert run.status != 0
    assert message in run.err
    assert not run.out
