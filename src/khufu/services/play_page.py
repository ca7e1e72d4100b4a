"""What the page for playing alone comes with. The device decides which game to open."""

import secrets
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.coach.grades import first_deal
from khufu.engine import DEFAULT_GAME, GAMES, Deal
from khufu.live import codes
from khufu.services.game_logs import log_of
from khufu.store import logs, shelves
from khufu.tables.log_types import GameLog
from khufu.tables.results import deal_key
from khufu.tables.views import Json, rules_view

_ATTEMPTS_SENT = 3


class Opening(NamedTuple):
    """`logs` are those that the device may be about to open, so that it need not ask for them."""

    game: str
    logs: list[GameLog]
    newcomer: bool


def opening_for(
    connection: Connection, player_id: str, game: str | None, deal: Deal | None, resume: str | None
) -> Opening:
    """`game`, `deal` and the code to `resume` are what the link asked for, if it did."""
    current = [item for item in shelves.current_games(connection, player_id) if item.shelf in GAMES]
    game = game or (current[0].shelf if current else DEFAULT_GAME)
    wanted = [item.code for item in current if item.shelf == game][:1]
    if deal:
        wanted += shelves.set_aside_games(connection, player_id, _ATTEMPTS_SENT, deal_key=deal_key(deal))
    if resume and codes.is_solo(resume):
        wanted.append(resume)
    return Opening(game, list(_own_logs(connection, player_id, wanted)), newcomer=not current)


def catalogue() -> Json:
    """Every game, since the page changes between them without the server."""
    return {
        game: {**rules_view(rules), "first_deal": first_deal(game, secrets.randbits(32)).number}
        for game, rules in GAMES.items()
    }


def _own_logs(connection: Connection, player_id: str, wanted: list[str]) -> Iterator[GameLog]:
    for code in dict.fromkeys(wanted):
        loaded = logs.load(connection, code)
        if loaded and loaded.is_only_for(player_id) and loaded.table.round and not loaded.table.round.ranked:
            yield log_of(code, loaded)
