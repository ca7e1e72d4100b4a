"""How anything says no: the refusal, those that several places give, and the one for each kind of failure."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Literal

from khufu.engine import GAMES, IllegalMoveError, MalformedMoveError, Message, MessageError, message_of
from khufu.engine.messages import Plural

_log = logging.getLogger("khufu")

RefusalCode = Literal[
    "bad_settings",
    "busy",
    "countdown",
    "forbidden",
    "game_over",
    "illegal",
    "locked",
    "malformed",
    "no_deal",
    "no_players",
    "no_round",
    "no_such_member",
    "not_allowed",
    "not_found",
    "not_host",
    "not_member",
    "not_over",
    "not_playing",
    "not_your_turn",
    "ranked",
    "removed",
    "round_too_long",
    "signed_out",
    "stale",
    "table_crowded",
    "table_full",
    "taken",
    "time_up",
    "too_large",
    "too_many",
    "unavailable",
    "unconfirmed",
    "wrong_code",
    "wrong_password",
]


class RefusalError(Exception):
    """`code` is for programs and `reason` for players. `retry_in` asks a client to send the same again.

    `field` names the part of an HTTP request's body that is at fault, so that a form can point to it.
    """

    def __init__(
        self, code: RefusalCode, reason: Message, retry_in: int | None = None, *, field: str | None = None
    ) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.retry_in = retry_in
        self.field = field


class StorageError(Exception):
    """The database cannot be opened, read or written. The message holds no stored data."""


class UnconfirmedError(StorageError):
    """The database was told to commit and did not answer, so the write may have been stored."""


def not_found() -> RefusalError:
    return RefusalError(
        "not_found", Message("There is no table at this link. Check it, or ask for it again.")
    )


def no_such_game() -> RefusalError:
    games = tuple(rules.title for rules in GAMES.values())
    return RefusalError(
        "not_found", Message("There is no such game here. The games are {games}.", games=games)
    )


def signed_out() -> RefusalError:
    return RefusalError("signed_out", Message("You have signed in or out. Reload the page."))


def not_signed_in() -> RefusalError:
    return RefusalError("signed_out", Message("You were signed out. Sign in first."))


def ranked_on_device() -> RefusalError:
    return RefusalError("ranked", Message("A ranked game is played on the server."))


def hours_until(at: int, now: int) -> int:
    return -((now - at) // 3_600_000)


def still_secret(until: int, now: int) -> RefusalError:
    reason = Plural(
        "This daily deal is still being played somewhere, so its cards stay secret for {count} more hour.",
        "This daily deal is still being played somewhere, so its cards stay secret for {count} more hours.",
        hours_until(until, now),
    )
    return RefusalError("ranked", reason)


def overloaded() -> RefusalError:
    return RefusalError("busy", Message("The server is very busy. Try again in a moment."), retry_in=1_000)


@contextmanager
def unless_stale() -> Iterator[None]:
    """Around a command that another tab or node may have given already."""
    try:
        yield
    except RefusalError as refusal:
        if refusal.code != "stale":
            raise


@contextmanager
def of_bad_moves() -> Iterator[None]:
    """Around the replay of moves that a client has sent."""
    try:
        yield
    except MalformedMoveError as error:
        raise RefusalError("malformed", message_of(error)) from None
    except IllegalMoveError as error:
        raise RefusalError("illegal", message_of(error)) from None


def malformed(problems: Sequence[Mapping[str, Any]]) -> RefusalError:
    """From pydantic's list of errors."""
    problem = problems[0]
    if isinstance(error := problem.get("ctx", {}).get("error"), MessageError):
        return RefusalError("malformed", message_of(error))
    field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "message")
    # Translators: for the author of a faulty program. Both values are in English.
    reason = Message("{field}: {problem}.", field=field[:40], problem=problem["msg"][:300])
    return RefusalError("malformed", reason)


def for_failure(error: Exception) -> RefusalError:
    """Logs it, too."""
    log(error)
    match error:
        case RefusalError():
            return error
        case UnconfirmedError():
            reason = Message("The server could not confirm that this was saved. Reload the page to see.")
            return RefusalError("unconfirmed", reason)
        case StorageError():
            reason = Message("The server cannot save or load games just now. Try again in a moment.")
            return RefusalError("unavailable", reason)
    return RefusalError("unavailable", Message("Something went wrong on the server."))


def log(error: Exception) -> None:
    if isinstance(error, StorageError):
        _log_once(str(error), minute=int(time.monotonic() // 60))
    elif not isinstance(error, RefusalError):
        _log.error("Something went wrong", exc_info=error)


@lru_cache(maxsize=32)
def _log_once(fault: str, minute: int) -> None:
    """A lasting fault refuses every move, and would fill the log, perhaps on the disk that is full."""
    _log.error("The database failed: %s", fault)
