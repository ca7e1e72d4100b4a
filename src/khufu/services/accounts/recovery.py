"""Recovery codes. With 114 random bits, one needs no slow hash."""

import secrets
from hashlib import sha256

from khufu.engine.notation import plain
from khufu.live import codes


def new_code() -> str:
    return f"{codes.invitation()}-{codes.invitation()}"


def hashed(typed: str) -> str:
    """The same in any letter case and on any keyboard, with or without dashes and spaces."""
    return sha256("".join(filter(str.isalnum, plain(typed).lower())).encode()).hexdigest()


def matches(typed: str, stored_hash: str) -> bool:
    return secrets.compare_digest(hashed(typed), stored_hash)
