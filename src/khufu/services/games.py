"""Starts games and tables, and lists the games that can be gone back to."""

from sqlalchemy import Connection

from khufu.engine import GAMES, Deal, Rules
from khufu.live import codes, limits, refusals
from khufu.live.table import LiveTable
from khufu.services import dealing
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.opening import Stored, in_progress, stored_game
from khufu.store import shelves
from khufu.tables.commands import OpenSolo, OpenTable
from khufu.tables.model import SOLO_MEMBER, Settings
from khufu.tables.seating import is_locked_out
from khufu.tables.views import Json

_SET_ASIDE_LISTED = 12


async def start_game(services: Services, viewer: Viewer, rules: Rules, deal: Deal | None) -> LiveTable:
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    deal = deal or await dealing.numbered_deal(
        services, rules, dealing.choice_of(viewer.preferences, rules), player_id=viewer.player_id
    )
    async with counting_new_guest(services, viewer):
        live = await services.tables.open(codes.solo(), OpenSolo(rules, deal), viewer.player_id)
    await services.tables.keep_newest(viewer.player_id, rules.game)
    return live


async def start_table(services: Services, viewer: Viewer, rules: Rules) -> LiveTable:
    await services.limits.spend(limits.NEW_TABLES, viewer.address)
    opening = OpenTable(Settings(rules), creator=codes.member_id_reserved_for(viewer.player_id))
    return await services.tables.open(codes.invitation(), opening, viewer.player_id)


async def is_locked(services: Services, viewer: Viewer, typed_code: str) -> bool:
    """Whether a table's lock keeps this viewer out."""
    code = codes.as_stored(typed_code)
    if code is None or codes.is_solo(code):
        raise refusals.not_found()
    live = await services.tables.find(code)
    return is_locked_out(live.table, live.audience.roster.member_of(viewer.player_id, live.table))


def unfinished(connection: Connection, player_id: str) -> list[Json]:
    """The latest first."""
    current = [item.code for item in shelves.current_games(connection, player_id) if item.shelf in GAMES]
    set_aside = shelves.set_aside_games(connection, player_id, _SET_ASIDE_LISTED)
    stored = (stored_game(connection, code) for code in current + set_aside)
    games = [game for game in stored if game and in_progress(game)]
    games.sort(key=lambda game: -game.round.boards[SOLO_MEMBER].acted_at)
    return [_summary(game) for game in games]


def _summary(game: Stored) -> Json:
    rules = game.round.rules
    return {
        "code": game.code,
        "game": rules.game,
        "name": rules.title,
        "house": rules.house_rules,
        "deal": game.round.deal.number,
        "score": game.round.boards[SOLO_MEMBER].position.score,
        "goal": rules.winning_score,
        "current": not game.round.set_aside,
    }
