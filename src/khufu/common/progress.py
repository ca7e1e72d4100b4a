"""Tells the operator how far long work has come: in the server's log, or on a command's standard error."""

import logging
import time

FIRST_AFTER_SECONDS = 2.0
_LONGEST_SILENCE_SECONDS = 60
_LOOKS = 20

_log = logging.getLogger("khufu.progress")
# The server logs only warnings otherwise, and /admin lists those as errors.
_log.setLevel(logging.INFO)


class Progress:
    """Short work says nothing. Long work gets a line for each twentieth, and at least one a minute."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total = label, max(total, 1)
        self._said_at, self._said = time.monotonic(), 0
        self._has_spoken = False

    def reach(self, done: int) -> None:
        silence = time.monotonic() - self._said_at
        is_due = (
            not self._has_spoken
            or (done - self._said) * _LOOKS >= self._total
            or silence >= _LONGEST_SILENCE_SECONDS
        )
        if is_due and silence >= FIRST_AFTER_SECONDS:
            _log.info("%s: %d%%", self._label, min(99, 100 * done // self._total))
            self._said_at, self._said, self._has_spoken = time.monotonic(), done, True

    def finish(self) -> None:
        if self._has_spoken:
            _log.info("%s: done", self._label)
