"""A real server in its own process."""

import itertools
import json
import os
import signal
import subprocess
import sys
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import httpx

from khufu.tables.kinds import KINDS
from tests.support.servers import forking
from tests.support.servers.ports import Port

_STEERED = {}


class Server:
    """`khufu serve` on a free port, which it keeps over restarts. `settings` are KHUFU_ variables."""

    command = ("khufu", "serve", "--no-browser")

    def __init__(self, folder: Path, *, checkout: Path | None = None, **settings):
        """`checkout` runs another version of Khufu, such as a release."""
        self._source = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
        self.database = folder / "khufu.db"
        self.log = folder / "server.log"
        self.settings = {"database_url": f"sqlite:///{self.database}", **settings}
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        if not self.port:
            reserved = Port()
            weakref.finalize(self, reserved.close)
            self.port = reserved.number
        variables = {f"KHUFU_{name.upper()}": str(value) for name, value in self.settings.items()}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KHUFU_")}
        with self.log.open("a") as log:
            arguments = [*self.command, "--port", str(self.port)]
            self.process = self._launch(arguments, inherited | self._source | variables, log)
        ready = self.process.stdout.readline()
        assert "is ready" in ready, self.log.read_text()
        return self

    def _launch(self, arguments, environment, log):
        return subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=Path(__file__).parents[3],
            stdin=subprocess.PIPE,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )

    def wait_for_solver(self):
        """Its worker starts at a low priority, so on a busy machine it outlasts a page's patience."""
        while not self._solve(1)["ready"]:
            time.sleep(0.2)
        return self

    def start_more_search_workers(self):
        """Or a question that comes during the last test's search would wait for one to start."""
        with ThreadPoolExecutor(6) as askers:
            assert all(answer["ready"] for answer in askers.map(self._solve, range(2, 8)))
        return self

    def _solve(self, deal):
        # Loading certificates, which plain HTTP never uses, would cost more than the request.
        return httpx.post(
            f"{self.url}/api/solver/solve", json={"deal": deal}, timeout=60, verify=False
        ).json()

    def stop(self):
        self._end(signal.SIGTERM)

    def kill(self):
        self._end(signal.SIGKILL)

    def restart(self):
        self.stop()
        self.start()

    def _end(self, how):
        if self.process.poll() is None:
            self.process.send_signal(how)
        self.process.wait(timeout=60)
        _STEERED.pop(self.port, None)
        self.process.stdin.close()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


class SteeredServer(Server):
    """A server whose clock the test moves. `seed` fixes its secret deals, and `catalogues` is a folder."""

    def __init__(self, folder, *, seed=None, catalogues=None, open_files=(), **settings):
        super().__init__(folder, **settings)
        options = {"--seed": seed, "--catalogues": catalogues, "--open-files": list(open_files)}
        self.command = [
            "tests.support.servers.steered",
            *(f"{name}={value}" for name, value in options.items() if value),
        ]
        self._ahead = 0
        self._standing_orders = {}
        # A restart must not find the hash seed, or anything else, as the last run had it.
        self._families = itertools.cycle("ab")

    def start(self):
        super().start()
        _STEERED[self.port] = self
        if self._ahead:
            self._order("advance", self._ahead, False)
        for order in self._standing_orders.items():
            self._order(*order)
        return self

    def _launch(self, arguments, environment, log):
        if not forking.is_possible(environment):
            return super()._launch(arguments, environment, log)
        return forking.Fork(arguments, env=environment, stderr=log, family=next(self._families))

    def advance(self, seconds, *, deadlines=False):
        """Let time pass. Waits for the database or for a search feel it only with `deadlines`."""
        self._ahead += seconds
        self._order("advance", seconds, deadlines)

    def step_wall_clock(self, seconds):
        self._order("step_wall_clock", seconds)

    def stop_clock(self, stopped=True):
        """Then only `advance` ends a countdown, a turn or a break, or lets a bot move."""
        self._standing_orders["stop_clock"] = stopped
        self._order("stop_clock", stopped)

    def fix_deal(self, number):
        """Every secret deal has this deal's cards, unless it was in stock. None shuffles again."""
        self._standing_orders["fix_deal"] = number
        self._order("fix_deal", number)

    def _order(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "done\n", self.log.read_text()


def skip_countdown(url, round_, kind="friends"):
    """If the round is counting down on a steered server, move its clock to the start."""
    if round_["phase"] == "countdown" and (server := _STEERED.get(urlsplit(url).port)):
        server.advance(KINDS[kind].countdown / 1000)
