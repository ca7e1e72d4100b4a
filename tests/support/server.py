"""A real server in its own process."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path


class Server:
    """`khufu serve` on a free port, which it keeps over restarts. `settings` are KHUFU_ variables."""

    def __init__(self, folder: Path, **settings):
        self.database = folder / "khufu.db"
        self.log = folder / "server.log"
        self.settings = {"database_url": f"sqlite:///{self.database}", **settings}
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        variables = {f"KHUFU_{name.upper()}": str(value) for name, value in self.settings.items()}
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("KHUFU_")}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "khufu", "serve", "--no-browser", "--port", str(self.port)],
                env=inherited | variables,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        ready = self.process.stdout.readline()
        assert "is ready" in ready, self.log.read_text()
        self.port = self.port or int(re.search(r":(\d+) ", ready)[1])
        return self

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
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
