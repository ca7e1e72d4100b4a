from khufu import Deal, Game, View, play_out
from khufu.coach.bots.student import student_move
from khufu.coach.dealing.grades import graded_numbers
from khufu.coach.ideas import ideas_for, measured_worth
from khufu.engine import GAMES
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS


def test_it_finishes_any_game_and_no_unseen_card_sways_it():
    for number, rules in enumerate([*GAMES.values(), *EVERY_RULE_SET[::9], *NEWER_RULE_SETS], 1):
        game = play_out(Game(rules, Deal.numbered(number)), "student")
        assert game.over or game.position.stuck
        for position, move in list(zip(game.positions, game.moves, strict=False))[:18:3]:
            view = View.of(position)
            assert student_move(view.imagine(view.unseen[::-1])) == move


def test_the_ideas_win_more_than_the_steady_bot():
    deals = [Deal.numbered(number) for number in graded_numbers("pharaoh", "medium")[:25]]
    steady, student = (
        sum(play_out(Game("pharaoh", deal), bot).won for deal in deals) for bot in ("steady", "student")
    )
    assert student >= steady + 4


def test_each_idea_of_the_two_main_games_has_been_measured():
    for game in ("pyramid", "pharaoh"):
        assert list(measured_worth(game)) == [idea.id for idea in ideas_for(GAMES[game])]
    assert not measured_worth("giza")
