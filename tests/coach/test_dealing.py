from itertools import pairwise

import pytest

from khufu import Deal, Game, Rules, solve
from khufu.coach import DEAL_CHOICES, GRADES, NoWinnableDealError, numbered_deal, play_out, secret_deal
from khufu.coach.dealing import winnable as dealing
from khufu.coach.dealing.grades import fair_wins, grade_of, graded_numbers
from khufu.coach.dealing.ladder import ladder_of
from khufu.engine import GAMES


def is_winnable(rules, deal):
    return solve(Game(rules, deal)).verdict == "winnable"


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_numbers_are_winnable_and_graded_as_a_secret_deal_would_be(name):
    for grade in GRADES:
        numbers = graded_numbers(name, grade)
        assert len(numbers) > 800
        assert all(is_winnable(name, Deal.numbered(number)) for number in numbers[::25])
        assert {grade_of(GAMES[name], Deal.numbered(number)) for number in numbers[::250]} == {grade}


@pytest.mark.parametrize("name", GAMES)
def test_the_grades_rank_in_order_for_other_players_than_those_that_made_them(name):
    samples = [[Deal.numbered(number) for number in graded_numbers(name, grade)[:15]] for grade in GRADES]
    wins = [sum(fair_wins(GAMES[name], deal, seed=1) for deal in deals[:5]) for deals in samples]
    assert all(easier > harder for easier, harder in pairwise(wins))
    easy, _, hard = (sum(play_out(Game(name, d), "steady").won for d in deals) for deals in samples)
    assert easy > hard


@pytest.mark.parametrize("name", GAMES)
def test_a_ladder_has_the_graded_deals_above_gentler_ones(name):
    ladder = ladder_of(name)
    for grade in GRADES:
        on_steps = [number for step in ladder if step.grade == grade for number in step.numbers]
        assert sorted(on_steps) == sorted(graded_numbers(name, grade))
    numbers = [number for step in ladder for number in step.numbers]
    assert len(numbers) == len(set(numbers))
    for step in ladder[:3]:
        assert len(step.numbers) > 500
        assert all(is_winnable(name, Deal.numbered(number)) for number in step.numbers[::100])
    gentlest = map(Deal.numbered, ladder[0].numbers[:20])
    assert sum(play_out(Game(name, deal), "casual").won for deal in gentlest) >= 8


def test_fair_players_never_win_what_the_solver_cannot():
    for rules in GAMES.values():
        for deal in map(Deal.numbered, range(1, 13)):
            assert is_winnable(rules, deal) or fair_wins(rules, deal) == 0


@pytest.mark.parametrize("choice", DEAL_CHOICES)
def test_a_numbered_deal_is_of_the_kind_asked_for(choice):
    rules = Rules.named("pharaoh")
    deal = numbered_deal(rules, choice)
    assert is_winnable(rules, Deal.numbered(deal.number))
    assert choice in ("winnable", grade_of(rules, deal))


def test_deals_already_played_are_avoided_while_others_are_left():
    rules, (fresh, *played) = Rules.named("giza"), graded_numbers("giza", "easy")
    assert numbered_deal(rules, "easy", avoid=set(played)).number == fresh
    assert numbered_deal(rules, "easy", avoid={fresh, *played}).number in {fresh, *played}


def test_under_house_rules_deals_are_winnable_but_ungraded():
    rules = Rules.named("pyramid", passes=2, clear_all=True)
    assert is_winnable(rules, Deal.numbered(numbered_deal(rules, "hard").number))
    deal, grade = secret_deal(rules)
    assert (is_winnable(rules, deal), grade) == (True, None)


@pytest.mark.parametrize("name", GAMES)
def test_a_secret_deal_is_winnable_and_has_a_grade_but_no_number(name):
    deal, grade = secret_deal(GAMES[name])
    assert (is_winnable(name, deal), deal.number) == (True, None)
    assert grade in GRADES


def test_the_search_for_a_deal_is_bounded(monkeypatch):
    monkeypatch.setattr(dealing, "_MOST_DEALS", 20)
    with pytest.raises(NoWinnableDealError, match="none was found in 20 shuffles"):
        secret_deal(Rules.named("standard", clear_all=True), lambda: Deal.numbered(1))


def test_an_unknown_choice_is_named():
    with pytest.raises(ValueError, match="winnable, easy, medium or hard, not 'any'"):
        numbered_deal(Rules.named("pyramid"), "any")
