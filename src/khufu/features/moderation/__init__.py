"""Reports, and the admin's pages, where they are answered."""

from khufu.features.moderation import admin_routes, gate, overview, reporting, reports
from khufu.features.moderation.reports import grant_admin, revoke_admin
from khufu.server.features import Feature, PersonalData
from khufu.store import schema

__all__ = ["FEATURE", "grant_admin", "revoke_admin"]

FEATURE = Feature(
    __name__,
    routers=[reporting.router, admin_routes.router],
    middleware=gate.AdminGate,
    about_account=reports.waiting_for,
    personal_data=PersonalData(
        columns=[
            *schema.reports.c["reporter_id", "player_id"],
            schema.report_lines.c.player_id,
            schema.admins.c.player_id,
        ],
        at_sign_in=reports.merge,
        in_download=reports.download,
        on_deletion=reports.erase,
    ),
    expiry={"reports": reports.delete_some_reports},
    start=overview.start_counting,
)
