"""How quickly the server starts, and stats, history and the leaderboard answer, with a million games stored.

    python -m benchmarks.stats [--games N] [--heavy N] [--tables N] [--database-url URL]

It fills an empty database with made-up results, a few thousand of them one player's, starts a real server on
it, and times that player's requests over loopback. Finished games get no log, since these routes read none.
"""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import psutil
import psycopg
from sqlalchemy import func, insert, select

from benchmarks.beside_play import beside_play
from benchmarks.load.races import await_solver
from khufu.common.clock import Clock
from khufu.common.days import day_of
from khufu.engine import DAILY_GAMES, GAMES
from khufu.server import identity
from khufu.server.http import cookies
from khufu.store import schema
from khufu.store.database import Database
from tests.support import stored
from tests.support.moderation import make_admin
from tests.support.players import Player
from tests.support.servers.server import Server

PATHS = ("/stats", "/api/history", "/today/deals")
OTHER_PLAYERS = 50_000
DAILY_PLAYERS = 10_000
STARTS = 3
REQUESTS = 50
BATCH = 10_000
MINUTE = 60_000
TOKEN = "g".ljust(44, "0")


def made_up_game(chance, player_id, started_at, day):
    """The rows of one finished game: a day's daily deal, or else a race one time in ten."""
    any_game = chance.choices(list(GAMES), weights=(8, 4, *[1] * (len(GAMES) - 2)))[0]
    rules = GAMES[chance.choice(DAILY_GAMES) if day else any_game]
    race, won, goal = not day and chance.random() < 0.1, chance.random() < 0.4, rules.winning_score
    ranked = bool(race or day)
    code = f"{chance.getrandbits(96):024x}"
    key = {"table_code": code, "member": "racer" if race else "solo"}
    ms = chance.randrange(MINUTE, 5 * MINUTE)
    shelf = None if race else f"{rules.game}/{day}" if day else rules.game
    # Each day's deal stays current on a shelf of its own. Only today's is ever played twice here.
    current = day not in (None, day_of(Clock().now(), UTC))
    member = {"name": "", "shelf": shelf, "current": current, "joined_seq": 1, "active_at": started_at}
    result = {
        "round": 1,
        "first_seq": 1,
        "mode": "race" if race else "solo",
        "game": rules.game,
        "house": "clear_all=true" if goal == 52 and rules.layout.stock else "",
        "deal_number": None if ranked else chance.randrange(1, 1_000_000),
        "deal_key": f"{chance.getrandbits(96):024x}",
        "daily": day and str(day),
        "ranked": ranked,
        "outcome": "won" if won else "lost",
        "score": goal if won else int(chance.triangular(2, goal - 1, goal * 0.7)),
        "goal": goal,
        "moves": chance.randrange(35, 90),
        "ms": ms,
        "score_ms": ms,
        "assisted": not ranked and chance.random() < 0.3,
        "place": chance.choice((1, 1, 2, 2, 3, 4)) if race else 1,
        "players": 4 if race else 1,
        "started_at": started_at,
        "ended_at": started_at + ms,
    }
    return key | member | {"player_id": player_id}, key | result


def table_of(result):
    kind = "solo" if result["mode"] == "solo" else "friends"
    return {"code": result["table_code"], "kind": kind, "snapshot_seq": 1, "created_at": result["started_at"]}


def made_up_games(games, heavy_player, heavy_games):
    """The heavy player's lie evenly among the others. Every fifth is a daily deal, and so are the last."""
    chance = random.Random(1)
    now = time.time_ns() // 1_000_000
    for index in range(games):
        player_id = (
            heavy_player if index * heavy_games % games < heavy_games else f"other-{index % OTHER_PLAYERS}"
        )
        started_at = now - (games - index) * 6 * MINUTE
        day = datetime.fromtimestamp(started_at / 1000, UTC).date() if chance.random() < 0.2 else None
        yield made_up_game(
            chance,
            player_id,
            started_at,
            day_of(Clock().now(), UTC) if index >= games - DAILY_PLAYERS else day,
        )


def made_up_accounts():
    """Half of the other players have one."""
    hashes = {"password_hash": "", "recovery_hash": "", "created_at": 0}
    names = (f"other-{number}" for number in range(0, OTHER_PLAYERS, 2))
    return [{"player_id": name, "username": name, "username_key": name, **hashes} for name in names]


def fill(url, games, heavy_player, heavy_games):
    with closing(Database.open(url)) as database, database.transaction() as connection:
        if connection.scalar(schema.members.select().where(schema.members.c.player_id == heavy_player)):
            return
        if connection.scalar(schema.members.select().limit(1)):
            raise SystemExit("The database must be empty.")
        connection.execute(insert(schema.accounts), made_up_accounts())
        made_up = made_up_games(games, heavy_player, heavy_games)
        while rows := list(islice(made_up, BATCH)):
            connection.execute(insert(schema.tables), [table_of(result) for _, result in rows])
            connection.execute(insert(schema.members), [member for member, _ in rows])
            connection.execute(insert(schema.results), [result for _, result in rows])
    analyse(url)


def analyse(url):
    """What PostgreSQL's autovacuum would have done by now."""
    if url.startswith("postgres"):
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute("VACUUM ANALYZE")


def measure(server, player, path, requests=REQUESTS):
    process = psutil.Process(server.process.pid)
    player.http.get(path).raise_for_status()
    times, cpu_before = [], sum(process.cpu_times()[:2])
    for _ in range(requests):
        began = time.perf_counter()
        player.http.get(path).raise_for_status()
        times.append((time.perf_counter() - began) * 1000)
    cpu = (sum(process.cpu_times()[:2]) - cpu_before) * 1000 / requests
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"{path:24} median {statistics.median(times):5.1f} ms   p95 {slow:5.1f} ms   server CPU {cpu:5.1f} ms"
    )


def seconds_to_start(folder, **settings):
    began = time.perf_counter()
    with Server(folder, **settings):
        return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--heavy", type=int, default=3_000, help="how many of them are one player's")
    parser.add_argument("--tables", type=int, help="time only /stats, while this many tables of four race")
    parser.add_argument("--database-url", help="an empty database, or one that an earlier run filled")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = options.database_url or f"sqlite:///{Path(folder) / 'khufu.db'}"
        fill(url, options.games, identity.guest_id(TOKEN), options.heavy)
        urls = f"sqlite:///{Path(folder) / 'empty.db'}", url
        starts = [[seconds_to_start(Path(folder), database_url=each) for each in urls] for _ in range(STARTS)]
        empty, full = map(statistics.median, zip(*starts, strict=True))
        print(f"Start-up, median of {STARTS}: {empty:.2f} s with no games, {full:.2f} s with these")
        server = Server(Path(folder), database_url=url, trusted_proxies="127.0.0.1")
        with server, closing(Player(server.url)) as player:
            await_solver(server)
            player.http.cookies.clear()
            player.http.cookies.set(cookies.SESSION, TOKEN, domain="127.0.0.1")
            for game in ("pyramid", "pharaoh"):
                player.new_game(game, 1).play(*["draw"] * 15)
            count = player.http.get("/api/history").json()["count"]
            ((stored_games,),) = stored.query(url, select(func.count()).select_from(schema.results))
            print(f"{stored_games:,} games stored, {count:,} of them the player's")
            today = sum(game["players"] for game in player.http.get("/api/daily").json()["games"])
            print(f"{today:,} on today's leaderboards")
            if options.tables:
                beside_play(server, options.tables, lambda: measure(server, player, "/stats", requests=20))
            else:
                for path in PATHS:
                    measure(server, player, path)
                with closing(make_admin(Player(server.url), server)) as admin:
                    began = time.perf_counter()
                    admin.http.get("/admin").raise_for_status()
                    print(f"/admin, with no day counted yet: {(time.perf_counter() - began) * 1000:.0f} ms")
                    measure(server, admin, "/admin")


if __name__ == "__main__":
    main()
