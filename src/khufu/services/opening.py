"""Which game a player gets when they open a page: the one in progress, or a draft of a new one.

A draft is stored by its first move. Its code and its deal derive from the player and their last game, so a
reload or a second tab finds the same draft although nothing has been stored.
"""

from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Connection

from khufu.coach.grades import first_deal
from khufu.engine import DEFAULT_GAME, GAMES, Deal, Rules
from khufu.live import codes
from khufu.services import dealing, links
from khufu.services.context import Services
from khufu.services.identity import Viewer
from khufu.store import logs, shelves
from khufu.tables.commands import Command, OpenSolo
from khufu.tables.decide import decide
from khufu.tables.model import SOLO_MEMBER, Round, Table
from khufu.tables.results import deal_key

_FINISHED_GAME_STAYS = 30 * 60_000
"""After this long, coming back means a new deal rather than the end of the last one."""


class Stored(NamedTuple):
    code: str
    table: Table
    round: Round


class Opening(NamedTuple):
    """`resume` asks the page to make this the latest game. `displaced` is what playing it would set aside."""

    code: str
    table: Table
    socket: str
    resume: bool = False
    displaced: Stored | None = None
    stand_in: bool = False
    """Only a search can find the kind of deal that the player chose, so the page should ask for another."""


def stored_game(connection: Connection, code: str) -> Stored | None:
    loaded = logs.load(connection, code)
    return Stored(code, loaded.table, loaded.table.round) if loaded and loaded.table.round else None


def in_progress(game: Stored) -> bool:
    return game.round.phase == "playing" and game.round.boards[SOLO_MEMBER].touched


async def opening_for(
    services: Services, viewer: Viewer, game: str | None, rules: Rules | None, deal: Deal | None
) -> Opening:
    """`game`, `rules` and `deal` are what the link asked for, if it did."""
    read, now = services.database.read, services.clock.now()
    shelved = [item for item in await read(shelves.current_games, viewer.player_id) if item.shelf in GAMES]
    game = game or (shelved[0].shelf if shelved else DEFAULT_GAME)
    code = next((item.code for item in shelved if item.shelf == game), None)
    current = await read(stored_game, code) if code else None
    # A game's rules may have come with a link, so they end with it.
    unfinished = current.round.rules if current and current.round.phase == "playing" else None
    rules = rules or unfinished or viewer.preferences.rules_for(game)
    if current and _is_wanted(current.round, rules, deal) and not _is_long_finished(current.round, now):
        return Opening(current.code, current.table, f"/ws/{code}", resume=code != shelved[0].code)
    displaced = current if current and in_progress(current) else None
    if deal and (begun := await read(_set_aside_attempt, viewer.player_id, rules, deal)):
        return Opening(begun.code, begun.table, f"/ws/{begun.code}", displaced=displaced)
    origin = f"{viewer.player_id} {game} {code}"
    choice = dealing.choice_of(viewer.preferences, rules)
    stand_in = deal is None and dealing.needs_search(rules, choice)
    if deal is None:
        seed = int.from_bytes(blake2b(origin.encode(), digest_size=8).digest())
        if not shelved and choice == "winnable" and not rules.house_rules:
            deal = first_deal(game, seed)
        else:
            deal = await dealing.numbered_deal(services, rules, choice, seed, player_id=viewer.player_id)
    query = links.query_for(rules, deal)
    draft_code = await read(_unused_code, f"{origin} {query}")
    draft = decide(Table(), Command("", SOLO_MEMBER, OpenSolo(rules, deal)), now)
    assert draft
    return Opening(
        draft_code, draft.table, f"/ws/{draft_code}?{query}", displaced=displaced, stand_in=stand_in
    )


def _unused_code(connection: Connection, origin: str) -> str:
    """The same link may have been played out before, from beside the same game in progress."""
    code = codes.derived(origin)
    while logs.latest_seqs(connection, [code]):
        code = codes.derived(f"{origin} {code}")
    return code


def _is_wanted(round_: Round, rules: Rules, deal: Deal | None) -> bool:
    return round_.rules == rules and deal in (None, round_.deal)


def _is_long_finished(round_: Round, now: int) -> bool:
    return round_.phase == "ended" and now - round_.boards[SOLO_MEMBER].acted_at > _FINISHED_GAME_STAYS


def _set_aside_attempt(connection: Connection, player_id: str, rules: Rules, deal: Deal) -> Stored | None:
    for code in shelves.set_aside_games(connection, player_id, limit=10, deal_key=deal_key(deal)):
        game = stored_game(connection, code)
        if game and _is_wanted(game.round, rules, deal):
            return game
    return None
