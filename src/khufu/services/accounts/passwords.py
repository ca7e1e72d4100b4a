"""Passwords: Argon2id, in a small pool of its own so that a crowd signing in holds up nobody's move."""

import asyncio
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, TypeVar

from argon2 import PasswordHasher, Type
from argon2.exceptions import VerifyMismatchError
from pydantic import AfterValidator

from khufu.engine import Message
from khufu.live.user_text import TextError
from khufu.tables.refusal import RefusalError

T = TypeVar("T")

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 1024
MOST_WAITING = 64

_HASHER = PasswordHasher(time_cost=3, memory_cost=32 * 1024, parallelism=1, type=Type.ID)
_POOL = ThreadPoolExecutor(2, "passwords")
_ROOM = threading.Semaphore(MOST_WAITING)


async def hashed(password: str) -> str:
    return await _in_pool(lambda: _HASHER.hash(_as_bytes(password)))


async def matches(password: str, stored_hash: str) -> bool:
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
