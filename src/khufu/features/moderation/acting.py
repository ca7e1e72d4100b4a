"""What an admin can do, and undo."""

import secrets
from collections.abc import Collection
from itertools import pairwise
from urllib.parse import urlsplit

from sqlalchemy import Connection

from khufu.common import codes, refusals
from khufu.common.days import HOUR
from khufu.common.refusals import RefusalCode, RefusalError
from khufu.engine import Message
from khufu.features.moderation import names, reports
from khufu.features.moderation.reports import Report
from khufu.server.identity import Viewer
from khufu.server.services import Services
from khufu.store import acts
from khufu.store.acts import Act, Kind

TIMED: tuple[Kind, ...] = ("unlist", "silence", "ban")


def choices_for(connection: Connection, report: Report) -> list[Kind]:
    """What suits a report, and has not been done. What lasts for a time can be done again, for longer."""
    earlier = [act for act in acts.against(connection, report.player_id) if act.undone_at is None]
    done = {(act.kind, act.table_code, act.line_id) for act in earlier}
    code = report.table_code
    suits: dict[Kind, object] = {
        "hide": report.line_id is not None and ("hide", code, report.line_id) not in done,
        "reset_name": report.name and names.is_in_use(connection, report.player_id, report.name),
        "remove_result": report.place == "daily" and ("remove_result", code, None) not in done,
        "unlist": report.place == "ratings",
        "silence": True,
        "ban": True,
        "close": report.place in ("table", "event") and not acts.closures(connection, code or ""),
    }
    return [kind for kind, suited in suits.items() if suited]


async def answer_reports(
    services: Services, admin: Viewer, subject: str, kinds: Collection[Kind], reason: str, hours: int
) -> None:
    """With no `kinds`, they are dismissed."""
    if kinds and not reason:
        raise _refused("malformed", "Give a reason. The player will read it.")
    now = services.clock.now()

    def write(connection: Connection) -> None:
        report = next(iter(reports.about(connection, [subject])), None)
        if report is None:
            raise _refused("not_found", "This report has expired, or its player has been deleted.")
        if not set(kinds) <= set(choices_for(connection, report)):
            raise _refused("stale", "Some of that is already done, or does not apply. Reload the page.")
        for kind in set(kinds) or {"dismiss"}:
            act = Act(secrets.token_hex(12), now, admin.player_id, kind, reason, subject)
            acts.add(connection, _aimed(connection, act, report, hours))

    await services.database.write(write)
    await services.enforcer.spread()


def _aimed(connection: Connection, act: Act, report: Report, hours: int) -> Act:
    if act.kind == "dismiss":
        return act
    if act.kind == "close":
        return act._replace(table_code=report.table_code)
    act = act._replace(player_id=report.player_id, name=report.name)
    if act.kind in TIMED:
        return act._replace(until=act.at + hours * HOUR)
    if act.kind == "reset_name":
        return act._replace(taken=names.take(connection, report.player_id, report.name))
    return act._replace(table_code=report.table_code, line_id=report.line_id)


async def close_table(services: Services, admin: Viewer, link: str, reason: str) -> None:
    """`link` is the address of a table or an event, or its code."""
    if not reason:
        raise _refused("malformed", "Give a reason. The players will read it.")
    code = _code_in(link)
    if (await services.tables.find(code)).kind.alone:
        raise refusals.not_found()
    act = Act(secrets.token_hex(12), services.clock.now(), admin.player_id, "close", reason, table_code=code)

    def write(connection: Connection) -> None:
        if acts.closures(connection, code):
            raise _refused("stale", "It is closed already.")
        acts.add(connection, act)

    await services.database.write(write)
    await services.enforcer.spread()


def _code_in(link: str) -> str:
    try:
        parts = urlsplit(link.strip()).path.strip("/").split("/")
    except ValueError:
        raise refusals.not_found() from None
    after_its_page = [code for page, code in pairwise(parts) if page in ("t", "e")]
    code = codes.as_stored((after_its_page or parts)[0])
    if code is None:
        raise refusals.not_found()
    return code


async def undo(services: Services, admin: Viewer, act_id: str) -> None:
    def write(connection: Connection) -> None:
        act = acts.undo(connection, act_id, admin.player_id, services.clock.now())
        if act is None:
            raise _refused("stale", "That has been undone already, or has expired. Reload the page.")
        if act.taken and act.player_id:
            names.give_back(connection, act.player_id, act.taken)

    await services.database.write(write)
    await services.enforcer.spread()


def _refused(code: RefusalCode, english: str) -> RefusalError:
    """The admin's pages are not translated."""
    return RefusalError(code, Message("{text}", text=english))
