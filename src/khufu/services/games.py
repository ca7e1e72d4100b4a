"""Starts games and tables, and lists the games that can be gone back to."""

from sqlalchemy import Connection

from khufu.engine import GAMES, Deal, Rules
from khufu.live import codes, limits, refusals
from khufu.live.table import LiveTable
from khufu.services import dealing
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.moderation import checks
from khufu.store import logs, shelves
from khufu.tables.commands import OpenSolo, OpenTable
from khufu.tables.model import SOLO_MEMBER, Round, Settings
from khufu.tables.seating import is_locked_out
from khufu.tables.views import Json

_SET_ASIDE_LISTED = 12


async def start_game(services: Services, viewer: Viewer, rules: Rules, deal: Deal | None) -> LiveTable:
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    deal = deal or await dealing.numbered_deal(
        services, rules, dealing.choice_of(viewer.preferences, rules), viewer.player_id
    )
    async with counting_new_guest(services, viewer):
        live = await services.tables.open(codes.solo(), OpenSolo(rules, deal), viewer.player_id)
    await services.tables.keep_newest(viewer.player_id, rules.game)
    return live


async def start_table(services: Services, viewer: Viewer, rules: Rules) -> LiveTable:
    checks.not_banned(services, viewer)
    await services.limits.spend(limits.NEW_TABLES, viewer.address)
    opening = OpenTable(Settings(rules), creator=codes.member_id_reserved_for(viewer.player_id))
    return await services.tables.open(codes.invitation(), opening, viewer.player_id)


async def is_locked(services: Services, viewer: Viewer, typed_code: str) -> bool:
    """Whether a table's lock keeps this viewer out."""
    code = codes.as_stored(typed_code)
    if code is None or codes.is_solo(code) or codes.is_event(code):
        raise refusals.not_found()
    live = await services.tables.find(code)
    return is_locked_out(live.table, live.audience.roster.member_of(viewer.player_id, live.table))


def unfinished(connection: Connection, player_id: str, skip: int = 0) -> Json:
    """The latest first. `next` is the `skip` that gives more of those set aside, if there are more."""
    current = [] if skip else shelves.games_under_way(connection, player_id, list(GAMES))
    set_aside = shelves.set_aside_games(connection, player_id, _SET_ASIDE_LISTED + 1, skip=skip)
    games = {
        code: round_
        for code in current + set_aside[:_SET_ASIDE_LISTED]
        if (loaded := logs.load(connection, code))
        and (round_ := loaded.table.round)
        and round_.phase == "playing"
        and round_.boards[SOLO_MEMBER].touched
    }
    latest_first = sorted(games, key=lambda code: -games[code].boards[SOLO_MEMBER].acted_at)
    return {
        "games": [_summary(code, games[code]) for code in latest_first],
        "next": skip + _SET_ASIDE_LISTED if len(set_aside) > _SET_ASIDE_LISTED else None,
    }


def _summary(code: str, round_: Round) -> Json:
    rules = round_.rules
    return {
        "code": code,
        "game": rules.game,
        "name": rules.title,
        "house": rules.house_rules,
        "deal": round_.deal.number,
        "score": round_.boards[SOLO_MEMBER].position.score,
        "goal": rules.winning_score,
        "current": not round_.set_aside,
    }
