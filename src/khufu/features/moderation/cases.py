"""What the admin's pages show. No player's id or username is in it, nor a code that would open a table."""

from collections.abc import Sequence

from sqlalchemy import Connection

from khufu.common import Json
from khufu.features import accounts, daily
from khufu.features.moderation import reports
from khufu.features.moderation.acting import TIMED, choices_for
from khufu.store import acts
from khufu.store.acts import Act

_CASES_SHOWN = 20
_LATEST_ACTS = 10
_ACTS_A_PAGE = 50


def waiting(connection: Connection, now: int) -> Json:
    subjects = reports.open_subjects(connection)
    return {
        "waiting": len(subjects),
        "cases": list(filter(None, (case(connection, each, now) for each in subjects[:_CASES_SHOWN]))),
        "log": _entries(connection, acts.page(connection, 0, _LATEST_ACTS), now),
    }


def case(connection: Connection, subject: str, now: int) -> Json | None:
    """All the reports of one thing. Their copies of the chat may differ, so they are put together."""
    made = reports.about(connection, [subject])
    if not made:
        return None
    first = made[0]
    lines = [
        {
            "at": line.at,
            "name": line.name,
            "text": line.text,
            "is_theirs": line.player_id == first.player_id,
            "is_reported": line.line_id == first.line_id,
        }
        for line in reports.lines_about(connection, subject)
    ]
    return {
        "subject": subject,
        "at": first.at,
        "place": first.place,
        "name": first.name,
        "has_account": accounts.of_player(connection, first.player_id) is not None,
        "reports": len({report.reporter_id for report in made}),
        "notes": list(dict.fromkeys(report.note for report in made if report.note)),
        "lines": lines,
        "result": daily.result_of(connection, first.table_code or "") if first.place == "daily" else None,
        "choices": {kind: kind in TIMED for kind in choices_for(connection, first)},
        "earlier": _entries(connection, acts.against(connection, first.player_id), now),
    }


def log_page(connection: Connection, page: int, now: int) -> Json:
    found = acts.page(connection, (page - 1) * _ACTS_A_PAGE, _ACTS_A_PAGE + 1)
    return {"log": _entries(connection, found[:_ACTS_A_PAGE], now), "has_more": len(found) > _ACTS_A_PAGE}


def _entries(connection: Connection, found: Sequence[Act], now: int) -> list[Json]:
    reported = {
        each.subject: each.name for each in reports.about(connection, [a.subject or "" for a in found])
    }
    admins = accounts.usernames(connection, [each for act in found for each in (act.admin_id, act.undone_by)])
    return [
        {field: getattr(act, field) for field in ("id", "at", "kind", "reason", "until", "undone_at")}
        | {
            "name": act.name if act.player_id else reported.get(act.subject or ""),
            "admin": admins.get(act.admin_id),
            "undone_by": admins.get(act.undone_by),
            "in_force": act.is_in_force(now),
            "subject": act.subject if act.subject in reported else None,
        }
        for act in found
    ]
