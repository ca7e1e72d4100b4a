"""Recovery codes. With 114 random bits, one needs no slow hash."""

import secrets
from hashlib import sha256

# No two of these look alike, and without vowels they spell no words.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_GROUPS, _GROUP_LENGTH = 6, 4


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS))


def hashed(typed: str) -> str:
    """The same in any letter case, with or without dashes and spaces."""
    return sha256("".join(filter(str.isalnum, typed.upper())).encode()).hexdigest()


def matches(typed: str, stored_hash: str) -> bool:
    return secrets.compare_digest(hashed(typed), stored_hash)
