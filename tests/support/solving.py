"""Asks a server what only its solver can answer, and knows what a player may not."""

import time

from sqlalchemy import select

from khufu import Deal, Game, solve
from khufu.store.schema import daily_deals, members
from tests.support import stored
from tests.support.players import PATIENCE

SPENDTHRIFT = 2053, ["Ad+Qc", "5d+8h", "6h+7s", "Kh", "2h+Jd", "draw", "draw", "draw", "draw", "7c+6d"]
"""A deal of Pharaoh, and ten moves that spend its reserve early."""
LONG_SOLVE = {"game": "king-tut", "deal": 1000592}
"""It uses up the whole budget of the solver's page, which takes seconds."""


def ask_solver(player, path, **body):
    """Posts until the kernels are ready."""
    deadline = time.monotonic() + 2 * PATIENCE
    while not (answer := player.http.post(path, json=body).raise_for_status().json())["ready"]:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return answer


def daily_deal(server, game):
    """The latest daily deal of that game that anyone has started. The server may hold a later day's too."""
    started = (game + "/" + daily_deals.c.day).in_(select(members.c.shelf))
    latest = (
        select(daily_deals.c.cards).filter_by(game=game).where(started).order_by(daily_deals.c.day.desc())
    )
    return Deal.parse(stored.query(server.settings["database_url"], latest)[0][0])


def win_of(game, deal):
    return [str(move) for move in solve(Game(game, deal), shortest=True).moves]


def thrown_away(game, deal):
    """The moves of a win up to where a pair can lose it, and then that pair."""
    playing = Game(game, deal)
    for move in solve(playing).moves:
        for other in playing.legal_moves:
            if other.cards and solve(playing.position.play(other)).verdict == "unwinnable":
                return [str(each) for each in (*playing.moves, playing.position.in_dealing_order(other))]
        playing.play(move)
    raise AssertionError("No pair loses this deal.")
