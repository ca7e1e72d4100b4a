"""Moves everything that a guest did into an account."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from khufu.engine import GAMES
from khufu.store import acts, daily, history, players, ratings, recordings, reports, runs, schema, shelves
from khufu.store.schema import members


class SharedTable(NamedTuple):
    """A table that both the guest, as `guest_member`, and the account had joined."""

    code: str
    guest_member: str


def merge(connection: Connection, guest_id: str, account_id: str, now: int) -> list[SharedTable]:
    shared = _shared_tables(connection, guest_id, account_id)
    _favour_games_in_progress(connection, guest_id, account_id)
    _favour_games_in_progress(connection, account_id, guest_id)
    daily.merge(connection, guest_id, account_id)
    connection.execute(update(members).where(members.c.player_id == guest_id).values(player_id=account_id))
    runs.merge(connection, guest_id, account_id)
    ratings.merge(connection, guest_id, account_id)
    reports.merge(connection, guest_id, account_id)
    _drop_names_if_barred(connection, guest_id, account_id, now)
    acts.merge(connection, guest_id, account_id)
    recordings.hand_over(connection, guest_id, to=account_id)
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


def _favour_games_in_progress(connection: Connection, player_id: str, other_id: str) -> None:
    """The latest current game is the one that opens. One that is over, or was never begun, must not hide
    the other side's game in progress, so it is dated just before.
    """
    in_progress = (history.games_in_progress(connection, owner) for owner in (player_id, other_id))
    begun = {game.code for games in in_progress for game in games if game.touched}
    others = [game for game in shelves.current_games(connection, other_id) if game.shelf in GAMES]
    for game in shelves.current_games(connection, player_id):
        if game.code in begun or game.shelf not in GAMES:
            continue
        rivals = [other for other in others if other.shelf == game.shelf or other is others[0]]
        dates = [rival.active_at for rival in rivals if rival.code in begun]
        if dates and min(dates) <= game.active_at:
            connection.execute(
                update(members).where(members.c.table_code == game.code).values(active_at=min(dates) - 1)
            )
