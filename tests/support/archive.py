"""Games played on the pure table, and stored without a server."""

import random

import orjson
from sqlalchemy import insert, update

from khufu import Deal, Move, Rules
from khufu.app import FEATURES
from khufu.live.requests import accept
from khufu.store import schema
from khufu.tables import commands
from khufu.tables.commands import Command
from khufu.tables.log import facts
from khufu.tables.log.apply import apply
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.tables.results import results_of
from tests.support.games import playouts
from tests.support.stored import pack_all
from tests.tables.harness import Harness


class Alone(Harness):
    def __init__(self, deal=1, game="pyramid", **opening):
        self.table, self.now, self.log, self.lines = Table(), 1_000_000, [], []
        deal = deal if isinstance(deal, Deal) else Deal.numbered(deal)
        self.do(SOLO_MEMBER, commands.OpenSolo(Rules.named(game), deal, **opening))


def store_copies(connection, played, codes, player_id, member=SOLO_MEMBER):
    """Store a `Harness` under each of the codes, with `member` as that player's."""
    table, results = Table(), {}
    for entry in played.log:
        table = apply(table, entry)
        if table.round:
            results[table.round.number] = [
                vars(result) | {"ended_at": entry.at} for result in results_of(table.round)
            ]
    seat = {"member": member, "player_id": player_id, "name": "", "joined_seq": 1, "active_at": played.now}
    alone = table.kind == "solo"
    shelf = {"shelf": table.round.current_key if alone else None, "current": alone and table.in_play}
    rows = {
        schema.log: [_log_row(entry) for entry in played.log],
        schema.members: [seat | shelf],
        schema.results: [row for of_a_round in results.values() for row in of_a_round],
    }
    head = {"kind": table.kind, "snapshot_seq": table.round.first_seq, "created_at": played.log[0].at}
    connection.execute(insert(schema.tables), [head | {"code": code} for code in codes])
    for stored_in, each in rows.items():
        if each:
            connection.execute(
                insert(stored_in), [row | {"table_code": code} for code in codes for row in each]
            )


def as_played(chance, playout, player_id, id_digits=12):
    """What is accepted of a game alone, with random ids and a person's pace, until it is set aside."""
    code, table, run = f"{chance.getrandbits(96):024x}", Table(), []
    began = now = 1_800_000_000_000 + chance.randrange(10**10)

    def do(action):
        nonlocal table
        command_id = f"{chance.getrandbits(4 * id_digits):0{id_digits}x}" if run else "open"
        run.append(accept(code, table, Command(command_id, SOLO_MEMBER, action), player_id, now))
        table = run[-1].decision.table

    do(commands.OpenSolo(playout["rules"], Deal.numbered(playout["deal"])))
    for move in playout["moves"]:
        now += int(chance.lognormvariate(7.3, 0.9))
        last, ms = table.round.boards[SOLO_MEMBER].last_command, now - began + chance.randrange(2)
        do(commands.Play(Move.parse(move), round=1, after=last, ms=ms))
    now += 5_000
    do(commands.SetAside())
    return run


def store_finished_games(database, count, moves=69, id_digits=12, packed=True):
    """Fifty are in play at a time. Each is packed as it ends, judged, and set aside for the next."""
    chance = random.Random(count)
    fitting = sorted(playouts(), key=lambda playout: abs(len(playout["moves"]) - moves))[:5]
    mistakes = [{"index": 31, "better": "Qs+Ah", "idea": "free_more", "cost": 0.123}] * 3
    for first in range(0, count, 50):
        players = [f"guest-{chance.getrandbits(128):032x}" for _ in range(5)]
        wave = range(first, min(first + 50, count))
        runs = [as_played(chance, fitting[number % 5], players[number % 5], id_digits) for number in wave]
        with database.transaction() as connection:
            for at in range(0, max(map(len, runs)) - 1, 10):
                FEATURES.store(connection, [each for run in runs for each in run[:-1][at : at + 10]])
            if packed:
                pack_all(connection)
            judged = update(schema.results).where(schema.results.c.accuracy.is_(None))
            connection.execute(judged.values(accuracy=80, mistakes=orjson.dumps(mistakes).decode()))
            FEATURES.store(connection, [run[-1] for run in runs])
            if packed:
                pack_all(connection)
        yield [len(run) - 2 for run in runs]


def _log_row(entry):
    row = entry._asdict()
    return {"format": facts.FORMAT, "events": orjson.dumps(facts.encode(row.pop("facts"))).decode()} | row
