"""Each day's ranked deals, with their leaderboards and streaks, and the day's level."""

from khufu.features.daily import dealing, queries, routes
from khufu.features.daily.attempts import check_not_secret, day_in, featured_today, leaderboard, secret_until
from khufu.features.daily.calendar import featured_game
from khufu.features.daily.groups import FirstAttempt, featured_attempts
from khufu.features.daily.queries import attempts_by, result_of
from khufu.server.features import Feature, PersonalData

__all__ = [
    "FEATURE",
    "FirstAttempt",
    "attempts_by",
    "check_not_secret",
    "day_in",
    "featured_attempts",
    "featured_game",
    "featured_today",
    "leaderboard",
    "result_of",
    "secret_until",
]

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    public_pages=["/today/deals"],
    # An attempt is a game alone, and is downloaded and deleted as one.
    personal_data=PersonalData(
        columns=[], at_sign_in=queries.merge, in_download=lambda *_: {}, on_deletion=lambda *_: None
    ),
    start=dealing.start_preparing,
)
