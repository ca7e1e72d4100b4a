"""Playing alone: the play screen, the logs that devices hand in, and tries at levels and runs."""

from khufu.engine import GAMES
from khufu.features.solo import pages, records, routes, tables
from khufu.features.solo.current_games import games_in_progress
from khufu.features.solo.pages import boot_for_try
from khufu.features.solo.records import Finish, RunRecord, best_runs, keep_level, keep_run, stars_of
from khufu.features.solo.tries import LevelName, LevelView, required_level, stored_daily_level, summaries
from khufu.server.features import Feature, PersonalData
from khufu.store.schema import level_results, runs, solutions_seen

__all__ = [
    "FEATURE",
    "Finish",
    "LevelName",
    "LevelView",
    "RunRecord",
    "best_runs",
    "boot_for_try",
    "games_in_progress",
    "keep_level",
    "keep_run",
    "required_level",
    "stars_of",
    "stored_daily_level",
    "summaries",
]

FEATURE = Feature(
    __name__,
    routers=[pages.router, routes.router],
    public_pages=["/", *(f"/play/{game}" for game in GAMES)],
    tables=tables.SoloHandler(),
    personal_data=PersonalData(
        columns=[table.c.player_id for table in (level_results, runs, solutions_seen)],
        at_sign_in=tables.merge,
        in_download=records.download,
        on_deletion=records.erase,
    ),
)
