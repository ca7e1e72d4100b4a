"""How a worker process of the thinking pool sets itself up."""

import multiprocessing
import os
import signal
import sys
import threading

from khufu import coach


def prepare() -> None:
    # Ctrl-C reaches the whole process group, and the server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    coach.warm_up()


def _end_with_the_server() -> None:
    """A server that is killed cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
