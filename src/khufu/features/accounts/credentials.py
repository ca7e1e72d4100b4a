"""Passwords, usernames and recovery codes.

Passwords are hashed with Argon2id, in a small pool of their own, so that a class signing in holds up nobody's
move. A recovery code has 114 random bits, and needs no slow hash.
"""

import asyncio
import secrets
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import Annotated, TypeVar

from argon2 import PasswordHasher, Type
from argon2.exceptions import VerifyMismatchError
from pydantic import AfterValidator

from khufu.common import codes
from khufu.common.refusals import RefusalError
from khufu.common.user_text import TextError, tidy
from khufu.engine import Message
from khufu.engine.notation import plain

T = TypeVar("T")

LONGEST_USERNAME = 64
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 1024
MOST_WAITING = 64

_HASHER = PasswordHasher(time_cost=3, memory_cost=32 * 1024, parallelism=1, type=Type.ID)
_POOL = ThreadPoolExecutor(2, "passwords")
_ROOM = threading.Semaphore(MOST_WAITING)


async def password_hash(password: str) -> str:
    return await _in_pool(lambda: _HASHER.hash(_as_bytes(password)))


async def password_matches(password: str, stored_hash: str) -> bool:
    try:
        return await _in_pool(lambda: _HASHER.verify(stored_hash, _as_bytes(password)))
    except VerifyMismatchError:
        return False


async def _in_pool(work: Callable[[], T]) -> T:
    if not _ROOM.acquire(blocking=False):
        raise RefusalError("busy", Message("Many people are signing in just now. Try again in a moment."))
    job = _POOL.submit(work)
    job.add_done_callback(lambda _: _ROOM.release())
    return await asyncio.wrap_future(job)


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they compose an accented letter.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


def _at_least(shortest: int, too_short: Message) -> AfterValidator:
    def check(password: str) -> str:
        if len(password) < shortest:
            raise TextError(too_short)
        if len(password) > LONGEST_PASSWORD:
            raise TextError(Message("A password has at most {most} characters.", most=LONGEST_PASSWORD))
        return password

    return AfterValidator(check)


Password = Annotated[str, _at_least(1, Message("Type your password first."))]
NewPassword = Annotated[
    str,
    _at_least(
        SHORTEST_PASSWORD, Message("A password needs at least {least} characters.", least=SHORTEST_PASSWORD)
    ),
]


def username_key(username: str) -> str:
    """The same for all ways of typing one name: in capitals, in full width, or with invisible marks."""
    visible = "".join(character for character in username if unicodedata.category(character) != "Cf")
    return tidy(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()))


def _checked_username(text: str) -> str:
    username = tidy(text)
    if not username_key(username):
        raise TextError(Message("Type a username first."))
    if len(username) > LONGEST_USERNAME:
        raise TextError(Message("A username has at most {most} characters.", most=LONGEST_USERNAME))
    return username


Username = Annotated[str, AfterValidator(_checked_username)]


def new_recovery_code() -> str:
    return f"{codes.invitation()}-{codes.invitation()}"


def code_hash(typed: str) -> str:
    """The same in any letter case and on any keyboard, with or without dashes and spaces."""
    return sha256("".join(filter(str.isalnum, plain(typed).lower())).encode()).hexdigest()


def code_matches(typed: str, stored_hash: str) -> bool:
    return secrets.compare_digest(code_hash(typed), stored_hash)
