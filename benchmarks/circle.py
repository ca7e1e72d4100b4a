"""How quickly a circle's page answers, with 200 members who have played every day for a year.

    python -m benchmarks.circle [--members N] [--database-url URL]

It fills an empty database with made-up results, starts a real server on it, and times one member's requests
over loopback. Each member also has an ordinary game a day, which the page must pass over.
"""

import argparse
import random
import tempfile
from contextlib import closing
from datetime import UTC
from pathlib import Path

from sqlalchemy import insert

from benchmarks.load.races import await_solver
from benchmarks.stats import TOKEN, analyse, made_up_game, measure, table_of
from khufu.common import codes
from khufu.common.clock import Clock
from khufu.common.days import DAY, ONE_DAY, day_of
from khufu.features.circles import queries
from khufu.features.circles.membership import MOST_MEMBERS
from khufu.features.daily import featured_game
from khufu.server import identity
from khufu.server.http import cookies
from khufu.store import schema
from khufu.store.database import Database
from tests.support.players import Player
from tests.support.servers.server import Server

DAYS = 365


def games_of_a_day(chance, player_ids, at):
    day = day_of(at, UTC)
    game = featured_game(day)
    for player_id in player_ids:
        member, result = made_up_game(chance, player_id, at, day)
        yield member | {"shelf": f"{game}/{day}"}, result | {"game": game}
        yield made_up_game(chance, player_id, at, None)


def fill(url, player_ids):
    """Gives the circle's code."""
    chance, now = random.Random(1), Clock().now()
    circle = queries.Circle("circle", codes.invitation(), "Benchmark", player_ids[0], "member-0")
    since = str(day_of(now, UTC) - DAYS * ONE_DAY)
    with closing(Database.open(url)) as database, database.transaction() as connection:
        if connection.scalar(schema.members.select().limit(1)):
            raise SystemExit("The database must be empty.")
        queries.add(connection, circle)
        for n, player_id in enumerate(player_ids):
            member = queries.Member(circle.id, player_id, f"member-{n}", f"Pupil {n}", since, now)
            queries.add_member(connection, member)
        for ago in reversed(range(DAYS)):
            rows = list(games_of_a_day(chance, player_ids, now - ago * DAY))
            connection.execute(insert(schema.tables), [table_of(result) for _, result in rows])
            connection.execute(insert(schema.members), [member for member, _ in rows])
            connection.execute(insert(schema.results), [result for _, result in rows])
    analyse(url)
    return circle.code


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=MOST_MEMBERS)
    parser.add_argument("--database-url", help="an empty database")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = options.database_url or f"sqlite:///{Path(folder) / 'khufu.db'}"
        others = [identity.guest_id(str(n)) for n in range(1, options.members)]
        code = fill(url, [identity.guest_id(TOKEN), *others])
        with Server(Path(folder), database_url=url) as server, closing(Player(server.url)) as player:
            await_solver(server)
            player.http.cookies.clear()
            player.http.cookies.set(cookies.SESSION, TOKEN, domain="127.0.0.1")
            circle = player.http.get(f"/api/circles/{code}").json()
            shown = sum(member["result"] is not None for member in circle["members"])
            print(f"{shown} results today, and a record since {circle['record_since']}")
            measure(server, player, f"/circle/{code}")


if __name__ == "__main__":
    main()
