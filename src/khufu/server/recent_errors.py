"""The latest warnings and errors of this node's log, for its admin."""

import logging
from collections import deque
from typing import NamedTuple

_ERRORS_KEPT = 20


class Error(NamedTuple):
    at: int
    text: str


class RecentErrors(logging.Handler):
    """This node's, in memory: the database may be what is failing."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.latest: deque[Error] = deque(maxlen=_ERRORS_KEPT)

    def emit(self, record: logging.LogRecord) -> None:
        # An exception's own words may quote a player.
        kind = record.exc_info and record.exc_info[0]
        text = record.getMessage().strip() + (f" ({kind.__name__})" if kind else "")
        self.latest.appendleft(Error(int(record.created * 1000), text))


RECENT_ERRORS = RecentErrors()
