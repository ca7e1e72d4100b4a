"""Games played on the pure table, and stored without a server."""

import orjson
from sqlalchemy import insert

from khufu import Deal, Rules
from khufu.store import schema
from khufu.tables import commands
from khufu.tables.log import facts
from khufu.tables.log.apply import apply
from khufu.tables.model import SOLO_MEMBER, Table
from khufu.tables.results import results_of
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


def _log_row(entry):
    row = entry._asdict()
    return {"format": facts.FORMAT, "events": orjson.dumps(facts.encode(row.pop("facts"))).decode()} | row
