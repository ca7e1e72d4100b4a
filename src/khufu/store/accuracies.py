"""The accuracy of a game alone. It goes with its result, so a game that is played on is judged again."""

from sqlalchemy import Connection, update

from khufu.store.schema import results

FEWEST_MOVES_JUDGED = 10


def keep(connection: Connection, code: str, moves: int, percent: int) -> None:
    """Unless the game has gone on since it had this many moves."""
    connection.execute(update(results).filter_by(table_code=code, moves=moves).values(accuracy=percent))
