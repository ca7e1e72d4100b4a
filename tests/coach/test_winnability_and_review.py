from itertools import islice

from khufu import Deal, Game, solve
from khufu.coach import outlook, play_out, review
from khufu.coach.judging.judge import MISTAKE
from khufu.engine import GAMES, View
from tests.coach.claims import check
from tests.coach.positions import EVERY_RULE_SET, NEWER_RULE_SETS, played, replayed


def is_winnable(game, moves=None):
    return solve(game if moves is None else replayed(game, moves)).verdict == "winnable"


def careless_games():
    for number, rules in enumerate([*GAMES.values()] * 3 + EVERY_RULE_SET[::4] + NEWER_RULE_SETS, 1):
        yield played(rules, number, moves=15 + number % 5 * 20, level="casual")


def test_can_i_win_leads_to_a_win_or_back_to_the_last_winnable_position():
    states = set()
    for game in careless_games():
        answer = outlook(game)
        states.add(answer.state)
        if answer.state == "winnable":
            assert replayed(game, game.moves + answer.moves).won
        elif answer.state == "never_winnable":
            assert not is_winnable(game, ())
            assert answer.reason == solve(replayed(game, ())).message
        else:
            assert answer.reason == solve(game).message
            for _ in range(answer.undo):
                assert not is_winnable(game)
                game.undo()
            assert is_winnable(game)
    assert states == {"winnable", "no_longer_winnable", "never_winnable"}


def test_can_i_win_says_unknown_when_out_of_budget():
    assert outlook(Game("pharaoh", Deal.numbered(2)), budget=1).state == "unknown"


def test_a_review_names_the_move_that_lost_the_win_and_a_better_one():
    kinds = set()
    for game in islice(careless_games(), 0, None, 3):
        looked = review(game)
        assert looked.best_score == solve(replayed(game, ()), best=True).score
        assert replayed(game, looked.best_moves).score == looked.best_score
        assert replayed(game, game.moves + looked.remaining_moves).won == is_winnable(game)
        costs = [each.cost for each in looked.mistakes]
        assert costs == sorted((cost for cost in looked.costs if cost >= MISTAKE), reverse=True)
        for mistake in looked.mistakes:
            assert looked.costs[mistake.index] == mistake.cost
            if mistake.idea:
                check(game.positions[mistake.index], mistake.better, str(mistake.reason), mistake.played)
        point = looked.turning_point
        assert bool(point) == (is_winnable(game, ()) and not is_winnable(game))
        if point:
            before = game.moves[: point.index]
            assert point.played == game.moves[point.index]
            assert not is_winnable(game, (*before, point.played))
            assert replayed(game, before + point.moves).won
            assert str(point.explanation).startswith("A mistake" if point.mistake else "Bad luck")
            assert point.mistake == any(each.index == point.index for each in looked.mistakes)
            kinds.add(point.mistake)
    assert kinds == {True, False}


def test_a_review_does_not_recommend_a_king_that_changes_nothing():
    game = replayed(Game("pharaoh", Deal.numbered(9)), ["Ad+Qc", "4c+9d", "As+Qh", "Ts+3h"])
    assert {len(mistake.better.cards) for mistake in review(game).mistakes} in ({0}, {2}, {0, 2})


def test_the_verdict_the_graph_and_the_lesson_agree():
    game = replayed(Game("pharaoh", Deal.numbered(2053)), ["Ad+Qc", "5d+8h", "6h+7s"])
    looked = review(play_out(game, "steady"))
    assert (looked.turning_point.index, looked.turning_point.mistake) == (2, True)
    assert looked.costs[2] >= MISTAKE
    assert looked.mistakes[0].index == looked.costs.index(max(looked.costs))
    assert "reserve-last" in {mistake.idea for mistake in looked.mistakes}


def test_a_game_that_began_at_a_position_is_reviewed_from_there():
    game = play_out(Game.parse(str(played("pharaoh", 2, moves=6, level="expert")), "pharaoh"), "casual")
    assert len(review(game).costs) == len(game.moves)


def test_a_won_game_has_nothing_to_regret():
    game = play_out(Game("giza", Deal.numbered(2)), "expert")
    looked = review(game)
    assert (looked.verdict, looked.best_score, looked.turning_point) == ("winnable", 52, None)


def test_with_every_card_in_view_a_lost_win_is_never_bad_luck():
    points = [review(play_out(Game("giza", Deal.numbered(n)), "casual")).turning_point for n in range(1, 10)]
    assert {point.mistake for point in points if point} == {True}


def test_what_the_expert_loses_is_bad_luck():
    games = (Game("pharaoh", Deal.numbered(number)) for number in range(1, 200))
    lost = next(game for game in games if is_winnable(game) and not play_out(game, "expert").won)
    point = review(lost).turning_point
    assert not point.mistake
    assert View.of(replayed(lost, lost.moves[: point.index]).position).unseen
