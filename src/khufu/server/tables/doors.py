"""The way to a table: from a code as someone typed it, past the limits on guessing and any penalty."""

from contextlib import suppress

from khufu.common import codes, limits, refusals
from khufu.common.refusals import RefusalError
from khufu.live.table import LiveTable
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services, counting_new_guest
from khufu.tables.commands import Join, OpenTable


async def find(services: Services, viewer: Viewer, typed_code: str, host_key: str = "") -> LiveTable:
    code = codes.as_stored(typed_code)
    if code is None:
        raise refusals.not_found()
    if codes.is_guessable(code):
        live = await _by_short_code(services, viewer, code, host_key)
    else:
        live = await services.tables.find(code)
    await checks.may_enter(services, viewer, code, live.kind)
    return live


async def _by_short_code(services: Services, viewer: Viewer, code: str, host_key: str) -> LiveTable:
    """Wrong guesses from their network never keep out those who have joined, or who have the host's key."""
    found = None
    with suppress(RefusalError):
        live = await services.tables.find(code)
        if live.roster.members_of(viewer.player_id) or live.table.has_host_key(host_key):
            return live
        found = live if live.kind.answers_to_code(live.table, services.clock.now()) else None
    count = services.limits.check if found else services.limits.spend
    # The narrower comes first, so that one stubborn browser does not use up its neighbours' share.
    await count(limits.WRONG_CODES_A_BROWSER, viewer.session)
    await count(limits.WRONG_CODES_AN_ADDRESS, viewer.address)
    if found is None:
        raise refusals.not_found()
    return found


async def seat(services: Services, viewer: Viewer, code: str, opening: OpenTable, name: str) -> LiveTable:
    """At a table without a host, which whoever comes first opens."""
    checks.not_banned(services, viewer)
    with refusals.unless_stale():
        await services.tables.open(code, opening, viewer.player_id)
    live = await services.tables.find(code)
    async with counting_new_guest(services, viewer):
        await live.ask(Join(name, wants_seat=True, by_server=True), viewer.player_id)
    return live
