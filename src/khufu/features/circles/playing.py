"""The ways to play one another in a circle: against a member's recording, or at its live table."""

from contextlib import suppress

from sqlalchemy import Connection

from khufu.common.days import day_of
from khufu.common.refusals import RefusalError
from khufu.engine import Message
from khufu.features import challenges, daily, friends
from khufu.features.circles import membership, queries
from khufu.features.circles.queries import Member
from khufu.server.identity import Viewer
from khufu.server.penalties import checks
from khufu.server.services import Services
from khufu.tables.commands import Join


async def race(services: Services, viewer: Viewer, typed_code: str, member_id: str) -> str:
    """The code of the viewer's race against a member's attempt at today's deal, which both have finished."""
    checks.not_banned(services, viewer)
    now = services.clock.now()
    today = day_of(now, viewer.zone)

    def read(connection: Connection) -> tuple[Member, Member, str]:
        own = membership.place_in(connection, typed_code, viewer.player_id).own
        rival = membership.other_member(connection, own, member_id)
        attempts = daily.featured_attempts(connection, [own.player_id, rival.player_id], [today], now)
        mine, theirs = (attempts[each.player_id].get(str(today)) for each in (own, rival))
        if not (mine and mine.finished):
            raise RefusalError("not_over", Message("Finish today’s deal first."))
        if not (theirs and theirs.finished and theirs.mark and rival.since <= str(today)):
            raise RefusalError("not_found", Message("That is no longer there."))
        return own, rival, theirs.code

    own, rival, game = await services.database.read(read)
    board = challenges.SharedBoard(game, rival.player_id, rival.name, among=rival.circle_id)
    return await challenges.race_board(services, viewer, own.name, board)


async def meet(services: Services, viewer: Viewer, typed_code: str) -> str:
    """The code of the circle's table, which is opened if none is in use. The viewer is given a seat."""
    checks.not_banned(services, viewer)
    now = services.clock.now()

    def settle(connection: Connection, offered: str | None = None) -> tuple[str | None, str]:
        """Of two members who open one together, both go to the first."""
        circle, own = membership.place_in(connection, typed_code, viewer.player_id, to_change=bool(offered))
        code = queries.open_table(connection, circle, now)
        if offered and not code:
            queries.change(connection, circle.id, table_code=offered)
        return code or offered, own.name

    code, name = await services.database.read(settle)
    if code is None:
        code, name = await services.database.write(settle, await friends.new_table(services, viewer))
    live = await services.tables.find(code or "")
    await live.refresh()
    if name and not live.table.has(live.member_of(viewer.player_id)):
        # If it is full or locked, its own page says so.
        with suppress(RefusalError):
            await live.ask(Join(name, wants_seat=True), viewer.player_id)
    return live.code
