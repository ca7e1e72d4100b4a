"""What a `Player` does as an admin, or with one."""

from contextlib import closing

from khufu.services.accounts import usernames
from khufu.store import accounts, admins
from khufu.store.database import Database
from tests.support.accounts import sign_up


def make_admin(player, server, username=None):
    """As `khufu admin` does, without the second that it takes to start."""
    key = usernames.key_of(sign_up(player, username)["username"])
    with closing(Database.open(server.settings["database_url"])) as database, database.transaction() as on:
        admins.grant(on, accounts.named(on, key).player_id)
    return player
