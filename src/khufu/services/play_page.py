"""What the page for playing alone comes with. The device decides which game to open."""

import secrets
from collections.abc import Iterator

from sqlalchemy import Connection

from khufu.coach.dealing.grades import first_deal
from khufu.coach.dealing.journey import CHAPTERS
from khufu.engine import DEFAULT_GAME, GAMES, Deal, Rules
from khufu.live import codes
from khufu.services.context import Services
from khufu.services.game_logs import log_of, stays_on_server
from khufu.services.identity import Viewer
from khufu.services.runs import find_level
from khufu.store import logs, runs, shelves, tries
from khufu.tables.log_types import GameLog
from khufu.tables.model import level_shelf, run_shelf
from khufu.tables.results import deal_key
from khufu.tables.views import Json, rules_view

_ATTEMPTS_SENT = 3


async def boot_for_game(
    services: Services, viewer: Viewer, game: str | None, deal: Deal | None = None, resume: str | None = None
) -> Json:
    """`game`, `deal` and the code to `resume` are what the link asked for, if it did."""
    player_id = viewer.player_id

    def read(connection: Connection) -> Json:
        current = _current_games(connection, player_id)
        shown = game or (current[0].shelf if current else DEFAULT_GAME)
        wanted = [item.code for item in current if item.shelf == shown][:1]
        if deal:
            wanted += shelves.set_aside_games(connection, player_id, _ATTEMPTS_SENT, deal_key=deal_key(deal))
        return _boot(connection, services, player_id, GAMES[shown], [*wanted, resume], newcomer=not current)

    return await services.database.read(read)


async def boot_for_try(services: Services, viewer: Viewer, at: Rules | int | str | None) -> Json:
    """`at` is the rules of a run for points, a number of the Journey, or the day of a daily challenge.

    For None, or a level that there is not, it has the usual game's rules and no try.
    """
    player_id = viewer.player_id

    def read(connection: Connection) -> Json:
        rules, wanted = GAMES[DEFAULT_GAME], []
        if isinstance(at, Rules):
            rules, wanted = at, tries.under_way(connection, player_id, run_shelf(at))
        elif at is not None and (level := find_level(connection, at)):
            rules, wanted = level.rules, tries.under_way(connection, player_id, level_shelf(at))
        newcomer = not _current_games(connection, player_id)
        return _boot(connection, services, player_id, rules, [*wanted[:1]], newcomer=newcomer)

    return await services.database.read(read)


def catalogue() -> Json:
    """Every game, since the page changes between them without the server."""
    return {
        game: {**rules_view(rules), "first_deal": first_deal(game, secrets.randbits(32)).number}
        for game, rules in GAMES.items()
    }


def _boot(
    connection: Connection,
    services: Services,
    player_id: str,
    rules: Rules,
    wanted: list[str | None],
    *,
    newcomer: bool,
) -> Json:
    """`logs` are those that the device may be about to open, so that it need not ask for them."""
    now = services.clock.now()
    return {
        "games": catalogue(),
        "rules": {"game": rules.game, "house": rules.house_rules},
        "logs": list(_own_logs(connection, player_id, wanted, now)),
        "newcomer": newcomer,
        "now": now,
        "records": runs.records_of(connection, player_id, now),
        "chapters": [chapter._asdict() for chapter in CHAPTERS],
    }


def _current_games(connection: Connection, player_id: str) -> list[shelves.Shelved]:
    return [item for item in shelves.current_games(connection, player_id) if item.shelf in GAMES]


def _own_logs(
    connection: Connection, player_id: str, wanted: list[str | None], now: int
) -> Iterator[GameLog]:
    for code in dict.fromkeys(code for code in wanted if code and codes.is_solo(code)):
        loaded = logs.load(connection, code)
        round_ = loaded.table.round if loaded and loaded.is_only_for(player_id) else None
        if loaded and round_ and not stays_on_server(round_, now):
            yield log_of(connection, code, loaded, now)
