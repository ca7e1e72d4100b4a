"""What players have reported, with copies of the chat around it, and the admins who answer it."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from khufu.common import Json
from khufu.store.database import upsert
from khufu.store.expiry import ROWS_AT_ONCE
from khufu.store.schema import acts, admins, report_lines, reports

Origin = Literal["table", "event", "daily", "ratings", "challenge", "circle"]

_IS_WAITING = ~exists().where(
    acts.c.subject == reports.c.subject, acts.c.at >= reports.c.at, acts.c.undone_at.is_(None)
)


class Report(NamedTuple):
    """Of the message `line_id`, or else of `name`. `note` is what the reporter added.

    `table_code` is the table's, or on the daily leaderboard the game's. Reports of one thing share a
    `subject`.
    """

    id: str
    at: int
    reporter_id: str
    player_id: str
    place: Origin
    table_code: str | None
    line_id: int | None
    name: str
    note: str
    subject: str


class CopiedLine(NamedTuple):
    line_id: int
    at: int
    player_id: str
    name: str
    text: str


def add(connection: Connection, report: Report, lines: Sequence[CopiedLine]) -> None:
    """While a player's report of a thing waits, another is kept only if it has a new note."""
    own = select(reports.c.note).filter_by(subject=report.subject, reporter_id=report.reporter_id)
    notes = connection.scalars(own.where(_IS_WAITING)).all()
    if notes and report.note in ("", *notes):
        return
    connection.execute(insert(reports), report._asdict())
    if lines:
        connection.execute(
            insert(report_lines), [{"report_id": report.id, **line._asdict()} for line in lines]
        )


def about(connection: Connection, subjects: Sequence[str]) -> list[Report]:
    """The oldest first."""
    query = select(reports).where(reports.c.subject.in_(subjects)).order_by(reports.c.at, reports.c.id)
    return [Report(**row._mapping) for row in connection.execute(query)]


def lines_about(connection: Connection, subject: str) -> list[CopiedLine]:
    """Each line once, however many reports have copied it."""
    rows = connection.execute(
        select(*report_lines.c[*CopiedLine._fields])
        .join(reports, reports.c.id == report_lines.c.report_id)
        .where(reports.c.subject == subject)
        .order_by(report_lines.c.line_id, reports.c.at.desc())
    )
    return list({row.line_id: CopiedLine(*row) for row in rows}.values())


def open_subjects(connection: Connection) -> Sequence[str]:
    """Those with a report that no act has answered. The most reported come first, and then the oldest."""
    return connection.scalars(
        select(reports.c.subject)
        .where(_IS_WAITING)
        .group_by(reports.c.subject)
        .order_by(
            func.count(reports.c.reporter_id.distinct()).desc(), func.min(reports.c.at), reports.c.subject
        )
    ).all()


def waiting_for(connection: Connection, player_id: str) -> Json:
    """For an admin's menu: how many things wait for an answer."""
    return {"reports_waiting": len(open_subjects(connection))} if is_admin(connection, player_id) else {}


def download(connection: Connection, player_id: str) -> Json:
    """Nobody learns who reported them."""

    def rows(query: Select[Any]) -> list[dict[str, Any]]:
        found = connection.execute(query.order_by("at")).mappings()
        return [{str(name): value for name, value in row.items()} for row in found]

    theirs = {
        "made": rows(select(*reports.c["at", "place", "note"]).filter_by(reporter_id=player_id)),
        "received": rows(select(*reports.c["at", "place", "name"]).filter_by(player_id=player_id)),
        "lines": rows(select(*report_lines.c["at", "name", "text"]).filter_by(player_id=player_id)),
    }
    return {"admin": is_admin(connection, player_id), "reports": theirs}


def merge(connection: Connection, guest_id: str, account_id: str) -> None:
    for column in (reports.c.reporter_id, reports.c.player_id, report_lines.c.player_id):
        connection.execute(update(column.table).where(column == guest_id).values({column: account_id}))


def erase(connection: Connection, player_id: str) -> None:
    """The reports by the player and of the player, and the player's lines in any other."""
    delete_where(connection, (reports.c.reporter_id == player_id) | (reports.c.player_id == player_id))
    connection.execute(delete(report_lines).filter_by(player_id=player_id))
    revoke_admin(connection, player_id)


def delete_where(connection: Connection, condition: ColumnElement[bool]) -> None:
    connection.execute(
        delete(report_lines).where(report_lines.c.report_id.in_(select(reports.c.id).where(condition)))
    )
    connection.execute(delete(reports).where(condition))


def is_admin(connection: Connection, player_id: str) -> bool:
    return connection.scalar(select(admins).filter_by(player_id=player_id)) is not None


def grant_admin(connection: Connection, player_id: str) -> None:
    connection.execute(upsert(connection, admins).values(player_id=player_id).on_conflict_do_nothing())


def revoke_admin(connection: Connection, player_id: str) -> bool:
    """False if they were no admin."""
    return connection.execute(delete(admins).filter_by(player_id=player_id)).rowcount > 0


def delete_some_reports(connection: Connection, before: int) -> bool:
    """False once there is none for this node to delete."""
    query = select(reports.c.id).where(reports.c.at < before)
    old = connection.scalars(query.limit(ROWS_AT_ONCE).with_for_update(skip_locked=True)).all()
    delete_where(connection, reports.c.id.in_(old))
    return bool(old)
