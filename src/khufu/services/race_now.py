"""Race now: a seat at the table that is gathering."""

from khufu.engine import DEFAULT_GAME, GAMES
from khufu.live import codes, limits, refusals
from khufu.live.table import LiveTable
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.moderation import checks
from khufu.store import matches
from khufu.store.matches import Gathering
from khufu.tables.commands import Join, OpenTable
from khufu.tables.model import Settings
from khufu.tables.refusal import RefusalError

SETTINGS = Settings(GAMES[DEFAULT_GAME], "race", time_limit=300, deals="winnable")
"""One game, so that the queue is not split."""

_GATHERS_FOR = 5_500
"""Two who tap five seconds apart meet, and with the countdown the first still races within ten."""
_ATTEMPTS = 3


async def take_seat(services: Services, viewer: Viewer) -> str:
    """The code of the viewer's table. Someone who has a board in play is sent back to it."""
    checks.not_banned(services, viewer)
    for code in await services.database.read(matches.matches_under_way, viewer.player_id):
        if await _has_stake(await services.tables.find(code), viewer.player_id):
            return code
    await services.limits.spend(limits.NEW_GAMES, viewer.address)
    missed = None
    for _ in range(_ATTEMPTS):
        now = services.clock.now()
        offered = Gathering(codes.invitation(), now + _GATHERS_FOR)
        code, closes_at = await services.database.write(
            matches.gather, SETTINGS.rules.game, offered, now, unless=missed
        )
        try:
            opening = OpenTable(SETTINGS, kind="match", deals_at=closes_at)
            await seat(services, viewer, code, opening, viewer.preferences.public_name)
        except RefusalError as refusal:
            if refusal.code not in ("stale", "table_full"):
                raise
            missed = code
        else:
            return code
    raise refusals.overloaded()


async def seat(services: Services, viewer: Viewer, code: str, opening: OpenTable, name: str) -> LiveTable:
    """At a table without a host, which whoever comes first opens."""
    checks.not_banned(services, viewer)
    with refusals.unless_stale():
        await services.tables.open(code, opening, viewer.player_id)
    live = await services.tables.find(code)
    async with counting_new_guest(services, viewer):
        await live.ask(Join(name, wants_seat=True, by_server=True), viewer.player_id)
    return live


async def page_after_leaving(services: Services, code: str, member: str) -> str:
    """Where a table's address leads someone who has no seat there any more: to their last race, if any."""
    number = await services.database.read(matches.last_round_of, code, member)
    return f"/t/{code}/rounds/{number}" if number else "/race"


async def _has_stake(live: LiveTable, player_id: str) -> bool:
    await live.refresh()
    table = live.table
    member = live.audience.roster.member_of(player_id, table)
    board = table.round and table.round.board_of(member or "")
    awaits_deal = table.deals_at is not None and (table.round is None or member in table.rematch)
    return table.has(member) and (awaits_deal or bool(board and board.state == "playing"))
