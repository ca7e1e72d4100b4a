"""Work on many deals at once: every core, results in order, and a progress bar."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import TypeVar

from khufu.cli.output import warn

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough that the other cores have work while one is on a hard deal, and few enough to keep memory flat.
_QUEUED_A_JOB = 256
_CTRL_C_POLL_SECONDS = 0.1


def cores() -> int:
    """The cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(work: Callable[[Item], Result], items: Iterable[Item], jobs: int | None) -> Iterator[Result]:
    """`map` on threads, which the search kernels run on in parallel.

    Even one item goes to a thread: a kernel cannot be interrupted, so the main thread stays free for Ctrl-C.
    """
    jobs = jobs or cores()
    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (pending[0].done() or len(pending) > jobs * _QUEUED_A_JOB):
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _result(future: Future[Result]) -> Result:
    # Windows does not deliver Ctrl-C to a thread that waits without a timeout.
    while not future.done():
        wait([future], _CTRL_C_POLL_SECONDS)
    return future.result()


@contextmanager
def progress_bar(label: str, total: int | None) -> Iterator[Callable[[], None]]:
    """Gives a function to call for each item done. The bar shows only on a terminal, for several items."""
    if (total is not None and total < 2) or not sys.stderr.isatty():
        yield lambda: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    # Results go above the bar when they share its terminal, and straight to their file when they do not.
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)


def mention_compiling() -> None:
    """Tell someone at a terminal why they are waiting, if the kernels turn out not to be in the cache."""
    if not sys.stderr.isatty():
        return

    from numba.core import event

    class Notice(event.Listener):
        given = False

        def on_start(self, _: object) -> None:
            if not self.given:
                self.given = True
                warn("Compiling the solver for this computer. Later runs start at once.")

        def on_end(self, _: object) -> None:
            pass

    event.register("numba:compile", Notice())  # type: ignore[no-untyped-call]
