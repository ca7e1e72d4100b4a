"""Runs a module as `python -m` would, in a fork of a process that has imported the server already.

Imports are most of a server's start, and the tests start many.
"""

import atexit
import gc
import json
import multiprocessing.connection
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

_LONGEST_ORDER = 2**17
_ENVIRONMENT = dict(os.environ)
_starting = threading.Lock()


def is_possible(environment):
    """Windows has no fork, and the system libraries of macOS do not survive one."""
    return sys.platform == "linux" and _read_at_start(environment) == _read_at_start(_ENVIRONMENT)


def _read_at_start(environment):
    """Only a new interpreter would heed a change to these."""
    return {
        name: value for name, value in environment.items() if name.startswith(("PYTHON", "LC_", "LANG", "TZ"))
    }


class Fork:
    """What the tests use of `subprocess.Popen`, with pipes of text for standard input and output.

    Forks of one `family` have the same hash seed, and share whatever a module draws as it is imported.
    """

    def __init__(self, arguments, *, env, stderr, family):
        (its_input, stdin), (stdout, its_output), (self._news, its_news) = os.pipe(), os.pipe(), os.pipe()
        self.args, self.returncode = arguments, None
        self.stdin, self.stdout = os.fdopen(stdin, "w"), os.fdopen(stdout)
        order = json.dumps([arguments, env]).encode()
        with _starting:
            socket.send_fds(_parent(family), [order], [its_input, its_output, stderr.fileno(), its_news])
        for end in (its_input, its_output, its_news):
            os.close(end)
        pid = os.read(self._news, 4)
        assert pid, "The process that forks servers has ended. Its error is in the first such test's output."
        self.pid = int.from_bytes(pid)

    def poll(self):
        return self._status(0)

    def wait(self, timeout=None):
        if self._status(timeout) is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def _status(self, timeout):
        if self.returncode is None and multiprocessing.connection.wait([self._news], timeout):
            self.returncode = int(os.read(self._news, 16))
            os.close(self._news)
        return self.returncode


@cache
def _parent(_family):
    """The socket that it takes orders from. It ends when that closes."""
    ours, its = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with its:
        process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[3],
            env=_ENVIRONMENT,
            stdin=its,
            stdout=subprocess.DEVNULL,
        )
    atexit.register(process.wait)
    atexit.register(ours.close)
    return ours


def _import_the_server():
    gc.disable()
    for name in ("khufu.cli", "khufu.app", "khufu.server.run"):
        import_module(name)
    # Each server would spend a quarter of a second on this, for its first service worker.
    assets = import_module("khufu.server.http.assets")
    assets._compressed(assets._puzzles_in(import_module("khufu.engine.messages").ENGLISH))
    # Or each fork's first collection would copy all of this memory.
    gc.freeze()
    gc.enable()


def _fork_for_each_order():
    """Returns only in a fork, with its order."""
    with socket.socket(fileno=os.dup(0)) as orders:
        while True:
            order, ends, *_ = socket.recv_fds(orders, _LONGEST_ORDER, 4)
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
            if not order:
                os._exit(0)
            if not os.fork():
                return json.loads(order), ends
            for end in ends:
                os.close(end)


def _fork_and_watch(streams, news):
    """Only its parent learns how a process ended, so one stays behind to tell. Returns in the child."""
    if pid := os.fork():
        try:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            for end in streams:
                os.close(end)
            os.write(news, pid.to_bytes(4))
            os.write(news, b"%d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        finally:
            os._exit(0)
    for number, end in enumerate(streams):
        os.dup2(end, number)
    for end in (*streams, news):
        os.close(end)


def main():
    _import_the_server()
    (sys.argv, environment), (*streams, news) = _fork_for_each_order()
    _fork_and_watch(streams, news)
    os.environ.clear()
    os.environ.update(environment)
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
