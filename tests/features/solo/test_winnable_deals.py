"""Winnable deals only: alone, at tables, and from the stored pool."""

import random
import re
from contextlib import closing
from itertools import accumulate
from types import SimpleNamespace

import pytest

from khufu import Deal, Game, Rules, coach, solve
from khufu.coach.dealing.grades import grade_of, graded_numbers
from khufu.common.clock import Clock
from khufu.engine import GAMES
from khufu.server.jobs.search_pool import SearchPool
from khufu.server.jobs.upkeep import restock_one
from khufu.server.services import SecretDeals
from khufu.store import deals as deal_pool
from khufu.store.database import Database
from khufu.store.deals import add, stock
from tests.support.accounts import give_up, start_round
from tests.support.games import lessons, playout
from tests.support.loops import run_async
from tests.support.solving import ask_solver
from tests.support.stored import connected


def prefer(player, deals):
    player.http.patch("/api/preferences", json={"deals": deals}).raise_for_status()


def warm_up(player):
    ask_solver(player, "/api/solver/solve", deal=1)


def deal_of(round_):
    return Deal.parse(str(round_["deal"]))


def ask_for_deal(player, game, **house):
    return player.http.post("/api/deals", json={"game": game, "house": house}).raise_for_status().json()


def raced_deal(player, **settings):
    tab = player.sit(player.new_table(), "Ana")
    tab.do("set_up", mode="race", time_limit=60, **settings)
    start_round(tab)
    tab.do("give_up")
    return deal_of(tab.round)


@pytest.mark.parametrize("grade", coach.GRADES)
def test_every_game_deals_the_chosen_grade_by_either_route(new_player, grade):
    player = new_player()
    prefer(player, grade)
    for game, rules in GAMES.items():
        for round_ in (ask_for_deal(player, game), player.new_game(game).round):
            assert solve(Game(rules, deal_of(round_))).verdict == "winnable"
            assert grade_of(rules, deal_of(round_)) == grade


@pytest.mark.parametrize("house", [{"passes": 2, "covered_partner": True}, {"clear_all": True}])
def test_deals_are_winnable_under_house_rules(new_player, house):
    player = new_player()
    prefer(player, "hard")
    warm_up(player)
    for _ in range(3):
        deal = deal_of(player.new_game("pyramid", **house).round)
        assert solve(Game(Rules.named("pyramid", **house), deal)).verdict == "winnable"


def test_a_table_takes_its_deal_from_the_pool_and_searches_when_that_is_empty(own_server, new_player):
    player, rules = new_player(own_server), GAMES["pharaoh"]
    kept, grade = coach.secret_deal(rules)
    with connected(own_server.settings["database_url"]) as connection:
        add(connection, "pharaoh", grade, kept)
    assert raced_deal(player, game="pharaoh", deals=grade) == kept
    warm_up(player)
    found = raced_deal(player, game="pharaoh", deals=grade)
    assert found != kept
    assert (solve(Game(rules, found)).verdict, grade_of(rules, found)) == ("winnable", grade)


def test_restocking_fills_every_grade_of_every_game_and_then_rests(tmp_path, monkeypatch):
    monkeypatch.setattr(deal_pool, "DEALS_A_GRADE", 1)

    async def fill(database):
        services = SimpleNamespace(
            database=database, searches=SearchPool(Clock()), secret_deals=SecretDeals()
        )
        services.searches.warm_up(after_seconds=0)
        while await restock_one(services):
            pass
        await services.searches.close()
        return await database.read(stock)

    with closing(Database.open(f"sqlite:///{tmp_path / 'khufu.db'}")) as database:
        assert run_async(fill(database)) == {(game, grade): 1 for game in GAMES for grade in coach.GRADES}


def test_a_newcomer_wins_their_first_deal_by_taking_whatever_shows():
    chance, games = random.Random(1), lessons()
    for _ in range(20):
        game = Game("pyramid", Deal.numbered(games["pyramid"]["deal"]))
        while moves := game.legal_moves:
            game.play(chance.choice([move for move in moves if move.cards] or moves))
        assert game.won
    assert all(games[game]["deal"] in graded_numbers(game, "easy") for game in GAMES)


def test_deals_are_winnable_until_the_player_chooses_otherwise(new_player):
    player = new_player()

    def verdicts():
        rounds = [player.new_game("standard").round for _ in range(8)]
        return {solve(Game("standard", deal_of(round_))).verdict for round_ in rounds}

    assert verdicts() == {"winnable"}
    prefer(player, "any")
    assert "unwinnable" in verdicts()


def test_only_someone_who_chose_winnable_deals_waits_for_a_search(new_player):
    player = new_player()
    # Hardly any such deal can be won, so a search would be refused.
    assert not ask_for_deal(player, "standard", clear_all=True)["winnable"]
    assert player.new_game("standard", clear_all=True).round["goal"] == 52
    prefer(player, "winnable")
    warm_up(player)
    assert ask_for_deal(player, "pyramid", clear_all=True)["winnable"]


def test_a_device_is_given_the_graded_deals_and_those_already_played(new_player):
    player = new_player()
    address = re.search(r"/static/deals-giza-\w+\.json", player.http.get("/").text)[0]
    steps = player.http.get(address).json()
    assert list(accumulate(steps[-1]["deals"])) == sorted(graded_numbers("giza", "hard"))
    give_up(player, 7)
    give_up(player, 8, passes=2)
    won, moves = playout("pyramid", won=True)
    player.deal("pyramid", won).play(*moves)
    give_up(player, won)
    played = player.http.get("/api/deals/played?game=pyramid").json()
    assert played["deals"] == sorted([7, 8, won])
    assert [(each["deal"], each["won"]) for each in played["attempts"]] == [(7, False), (won, True)]

    helped = new_player()
    helped.deal("pyramid", won).play("draw").do("undo").play(*moves)
    attempts = helped.http.get("/api/deals/played?game=pyramid").json()["attempts"]
    assert [each["won"] for each in attempts] == [False]
