"""What a guest has, and how it moves to an account."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update
from typing_extensions import TypedDict

from khufu.features import daily, puzzles, racing, solo, stats
from khufu.features.accounts import download
from khufu.server.features import Features
from khufu.server.identity import Viewer
from khufu.store import acts, players, schema
from khufu.store.schema import members


class GuestAnswer(TypedDict):
    """`games` has a game's code for each that was played. `is_named` is whether they took a name."""

    games: list[str]
    stars: dict[str, int]
    puzzles: int
    races: int
    tables: int
    is_named: bool


class SharedTable(NamedTuple):
    """A table that both the guest, as `guest_member`, and the account had joined."""

    code: str
    guest_member: str


def merge(
    features: Features, connection: Connection, guest_id: str, account_id: str, now: int
) -> list[SharedTable]:
    shared = _shared_tables(connection, guest_id, account_id)
    for data in features.personal_data:
        data.at_sign_in(connection, guest_id, account_id)
    connection.execute(update(members).where(members.c.player_id == guest_id).values(player_id=account_id))
    _drop_names_if_barred(connection, guest_id, account_id, now)
    acts.merge(connection, guest_id, account_id)
    # What the account has chosen stands, and the guest's choices fill the gaps.
    chosen = {
        name: value for name, value in players.preferences(connection, account_id).items() if value != ""
    }
    players.change_preferences(
        connection, account_id, players.preferences(connection, guest_id) | chosen, now
    )
    connection.execute(delete(schema.players).where(schema.players.c.id == guest_id))
    return shared


def leave_penalties(connection: Connection, guest_id: str, next_guest_id: str, now: int) -> bool:
    """Before a merge, so that the browser's next guest bears them. False if there are none."""
    _drop_names_if_barred(connection, guest_id, guest_id, now)
    if left := acts.pass_on_penalties(connection, guest_id, next_guest_id):
        players.note_activity(connection, next_guest_id, now)
    return left


def _drop_names_if_barred(connection: Connection, guest_id: str, judged_id: str, now: int) -> None:
    """Or signing out and in again would be a way to take a name."""
    if acts.in_force(acts.against(connection, judged_id), now, "reset_name", "silence", "ban"):
        players.set_names(connection, guest_id, dict.fromkeys(players.NAMES, ""))


def _shared_tables(connection: Connection, guest_id: str, account_id: str) -> list[SharedTable]:
    other = members.alias()
    rows = connection.execute(
        select(members.c.table_code, members.c.member)
        .join(other, other.c.table_code == members.c.table_code)
        .where(members.c.player_id == guest_id, other.c.player_id == account_id)
        .distinct()
    )
    return [SharedTable(*row) for row in rows]


def belongings(connection: Connection, viewer: Viewer) -> GuestAnswer:
    """A daily deal counts once it is started, since that uses up the day's attempt."""
    if viewer.username is not None:
        return {"games": [], "stars": {}, "puzzles": 0, "races": 0, "tables": 0, "is_named": False}
    guest_id = viewer.player_id
    played = [game.code for game in stats.history_of(connection, guest_id).games]
    started = {attempt.code for attempt in daily.attempts_by(connection, guest_id)}
    chosen = players.preferences(connection, guest_id)
    return {
        "games": [*played, *started.difference(played)],
        "stars": solo.stars_of(connection, guest_id),
        "puzzles": len({answer["puzzle"] for answer in puzzles.answers_of(connection, guest_id)}),
        "races": racing.rating_of(connection, guest_id).races,
        "tables": len(download.tables_joined(connection, guest_id)),
        "is_named": any(chosen.get(name) for name in players.NAMES),
    }
