"""Takes a player's report."""

import secrets

from sqlalchemy import Connection

from khufu.engine import Message
from khufu.live.limits import Limit
from khufu.services.context import Services
from khufu.services.identity import Viewer, counting_new_guest
from khufu.services.moderation import checks, reportable
from khufu.store import players, reports
from khufu.store.reports import Place, Report
from khufu.tables.refusal import RefusalError

_TOO_MANY = Message("That is a lot of reports. Try again in an hour.")
_REPORTS_A_PLAYER = Limit("reports", "10/hour", _TOO_MANY)
_REPORTS_AN_ADDRESS = Limit("reports", "200/hour", _TOO_MANY)


async def report(
    services: Services, viewer: Viewer, place: Place, code: str, subject: str, note: str
) -> None:
    checks.not_banned(services, viewer)
    await services.limits.spend(_REPORTS_A_PLAYER, viewer.player_id)
    await services.limits.spend(_REPORTS_AN_ADDRESS, viewer.address)
    in_sight = await reportable.seen_by(services, viewer, place, code, lately=True)
    seen = next((each for each in in_sight if each.subject == subject), None)
    if seen is None:
        raise RefusalError("not_found", Message("That is no longer there."))
    made = Report(
        id=secrets.token_hex(12),
        at=services.clock.now(),
        reporter_id=viewer.player_id,
        player_id=seen.player_id,
        place=seen.place,
        table_code=seen.table_code,
        line_id=seen.line.line_id if seen.line else None,
        name=seen.name,
        note=note,
        subject=subject,
    )

    def write(connection: Connection) -> None:
        players.note_activity(connection, viewer.player_id, made.at)
        reports.add(connection, made, seen.lines_around)

    async with counting_new_guest(services, viewer):
        await services.database.write(write)
