"""Turns each kind of failure into a `RefusalError`, whose reason a player can be shown."""

import logging
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from khufu.tables.commands import RefusalError

_log = logging.getLogger("khufu")


def not_found() -> RefusalError:
    return RefusalError("not_found", "There is no table at this link. Check it, or ask for it again.")


def signed_out() -> RefusalError:
    return RefusalError("signed_out", "You have signed in or out. Reload the page.")


def unavailable(error: Exception) -> RefusalError:
    _log_once(str(error), minute=int(time.monotonic() // 60))
    return RefusalError(
        "unavailable", "The server cannot save or load games just now. Try again in a moment."
    )


def malformed(problems: Sequence[Mapping[str, Any]]) -> RefusalError:
    """From pydantic's list of errors."""
    problem = problems[0]
    if problem["type"] == "value_error":
        return RefusalError("malformed", str(problem["ctx"]["error"])[:300])
    field = next((part for part in reversed(problem["loc"]) if isinstance(part, str)), "message")
    return RefusalError("malformed", f"{field[:40]}: {problem['msg'][:300]}.")


@lru_cache(maxsize=32)
def _log_once(fault: str, minute: int) -> None:
    """A lasting fault refuses every move, and would fill the log, perhaps on the disk that is full."""
    _log.error("The database failed: %s", fault)
