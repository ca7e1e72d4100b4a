"""The codes in tables' links."""

import re
import secrets
from hashlib import blake2b

from khufu.engine.notation import plain

# No two of these look alike, and without vowels they spell no words.
_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_INVITATION = re.compile(f"[{_ALPHABET}]{{12}}")
_SHORT = re.compile(f"[{_ALPHABET}]{{6}}")
_SOLO = re.compile("[0-9a-f]{24}")


def invitation() -> str:
    """57 random bits, in three groups to read out."""
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(12)))


def short() -> str:
    """Short enough to copy from a wall. It has only 28 bits, so wrong guesses are limited."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(6))


def solo() -> str:
    return secrets.token_hex(12)


def derived(source: str) -> str:
    """The code of a game alone that is the same for the same source."""
    return blake2b(source.encode(), digest_size=12).hexdigest()


def derived_invitation(source: str) -> str:
    """The same for the same source, which must hold a secret."""
    digest = blake2b(source.encode(), digest_size=12).digest()
    return _grouped("".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest))


def is_guessable(code: str) -> bool:
    return bool(_SHORT.fullmatch(code))


def as_stored(typed: str) -> str | None:
    """A code as someone may have typed it: on any keyboard, with or without dashes or a full stop."""
    bare = re.sub(r"[\s.,)。،ー\u2010-\u2015-]", "", plain(typed).lower())
    if _INVITATION.fullmatch(bare):
        return _grouped(bare)
    return bare if _SOLO.fullmatch(bare) or is_guessable(bare) else None


def member_id() -> str:
    return secrets.token_urlsafe(6)


def _grouped(bare: str) -> str:
    return f"{bare[:4]}-{bare[4:8]}-{bare[8:]}"


def member_id_reserved_for(player_id: str) -> str:
    """An id that only this player can claim, with nothing stored about them until they do."""
    return _sealed(member_id(), player_id)


def is_reserved_for(member: str, player_id: str) -> bool:
    return member == _sealed(member.partition(".")[0], player_id)


def _sealed(salt: str, player_id: str) -> str:
    return f"{salt}.{blake2b(f'{salt} {player_id}'.encode(), digest_size=8).hexdigest()}"
