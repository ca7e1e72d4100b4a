"""Optional accounts: what proves who someone is, signing in and out, the download and deletion."""

from khufu.features.accounts import routes, signing_in
from khufu.features.accounts.credentials import code_hash, new_recovery_code, username_key
from khufu.features.accounts.queries import Account, named, of_player, replace_secrets, usernames
from khufu.server.features import Feature

__all__ = [
    "FEATURE",
    "Account",
    "code_hash",
    "named",
    "new_recovery_code",
    "of_player",
    "replace_secrets",
    "username_key",
    "usernames",
]

FEATURE = Feature(__name__, routers=[routes.router, signing_in.router])
