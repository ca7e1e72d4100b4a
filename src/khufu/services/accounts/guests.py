"""What a guest has, for whoever is about to sign in on their browser."""

from sqlalchemy import Connection

from khufu.services.answer_types import GuestAnswer
from khufu.services.identity import Viewer
from khufu.store import daily, export, history, players, ratings, runs


def belongings(connection: Connection, viewer: Viewer) -> GuestAnswer:
    """A daily deal counts once it is started, since that uses up the day's attempt."""
    if viewer.username is not None:
        return {"games": [], "stars": {}, "races": 0, "tables": 0, "is_named": False}
    guest_id = viewer.player_id
    played = [game.code for game in history.history_of(connection, guest_id).games]
    started = {attempt.code for attempt in daily.attempts(connection, guest_id)}
    chosen = players.preferences(connection, guest_id)
    return {
        "games": [*played, *started.difference(played)],
        "stars": runs.stars_of(connection, guest_id),
        "races": ratings.rating_of(connection, guest_id).races,
        "tables": len(export.tables_joined(connection, guest_id)),
        "is_named": any(chosen.get(name) for name in players.NAMES),
    }
