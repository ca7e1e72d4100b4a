"""Runs the Dockerfile's own commands in a clean folder, without a container engine, and tries the result.

    python -m scripts.check_image /usr/bin/python3.13

The image's folders move into the clean one, and its server to a free port on loopback. Run by root, it
changes to the image's user, who must be able to run that Python. The base image itself is not tried.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx

from scripts.installed import RELEASE, ROOT, expect, expect_whole_pages, output_of, serving

FOLDERS = re.compile(r"(/opt/khufu|/usr/src/khufu|/var/cache/khufu|/data)\b")
USER_ID = "10001"


class Image:
    def __init__(self, root: Path, python: Path) -> None:
        self.root, self._python = root, python
        (root / "bin").mkdir()
        (root / "bin/python").symlink_to(python)
        self._folder = root
        self.variables = {"PATH": f"{root}/bin:/usr/bin:/bin", "HOME": "/"}
        self._user: dict[str, Any] = {}
        self.command: list[str] = []
        self.health_check: list[str] = []

    @property
    def inside(self) -> dict[str, Any]:
        """How to start a process as the container would."""
        return {"cwd": self._folder, "env": self.variables, **self._user}

    def build(self) -> None:
        text = FOLDERS.sub(rf"{self.root}\1", (ROOT / "Dockerfile").read_text(encoding="utf-8"))
        with socket.create_server(("127.0.0.1", 0)) as free:
            text = text.replace("8013", str(free.getsockname()[1])).replace("0.0.0.0", "127.0.0.1")
        if os.geteuid() != 0:
            text = text.replace(f"{USER_ID} -g {USER_ID}", f"{os.geteuid()} -g {os.getegid()}")
        for line in text.replace("\\\n", "").splitlines():
            if line and not line.startswith("#"):
                self._follow(*line.split(" ", 1))

    def _follow(self, instruction: str, rest: str) -> None:
        match instruction:
            case "FROM":
                version = ".".join(output_of([self._python, "-V"]).split()[1].split(".")[:2])
                expect(rest.startswith(f"python:{version}-"), f"Python {version} is that of {rest}")
            case "ENV":
                pairs = shlex.split(rest.replace("$PATH", self.variables["PATH"]))
                self.variables |= dict(pair.split("=", 1) for pair in pairs)
            case "WORKDIR":
                self._folder = Path(rest)
                self._folder.mkdir(parents=True, exist_ok=True)
            case "COPY":
                *sources, target = rest.split()
                for source in sources:
                    self._copy(source, self._folder / target)
            case "RUN":
                # pip needs this machine's way to its index.
                index = {name: value for name, value in os.environ.items() if name.startswith("PIP_")}
                variables = index | self.variables | {"PIP_QUIET": "1", "HOME": str(Path.home())}
                subprocess.run(rest, shell=True, check=True, cwd=self._folder, env=variables, **self._user)
            case "USER":
                expect(rest == f"{USER_ID}:{USER_ID}", "the user is not root")
                if os.geteuid() == 0:
                    self._user = {"user": int(USER_ID), "group": int(USER_ID), "extra_groups": []}
            case "HEALTHCHECK":
                self.health_check = json.loads(rest.partition(" CMD ")[2])
            case "CMD":
                self.command = json.loads(rest)
            case "VOLUME" | "EXPOSE":
                pass
            case _:
                raise SystemExit(f"This script cannot follow {instruction}.")

    def _copy(self, source: str, target: Path) -> None:
        expect(
            f"!{source}" in (ROOT / ".dockerignore").read_text().split(), f".dockerignore lets {source} in"
        )
        if (ROOT / source).is_dir():
            shutil.copytree(ROOT / source, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / source, target)

    def run(self, command: str) -> str:
        return output_of(["sh", "-c", command], **self.inside)

    def is_healthy(self) -> bool:
        return subprocess.run(self.health_check, stderr=subprocess.DEVNULL, **self.inside).returncode == 0

    def kernels(self) -> dict[Path, int]:
        return {file: file.stat().st_mtime_ns for file in (self.root / "var/cache/khufu").rglob("*.nb?")}


def solves(http: httpx.Client) -> bool:
    for _ in range(120):
        if http.post("/api/solver/solve", json={"deal": 1}).raise_for_status().json()["ready"]:
            return True
        time.sleep(0.5)
    return False


def check(image: Image) -> None:
    expect(image.run("khufu --version") == f"khufu {RELEASE}", f"it is release {RELEASE}")
    expect(image.run("pip check --no-cache-dir"), "the lock has every dependency")
    expect(not image.is_healthy(), "the health check fails with no server")
    compiled = image.kernels()
    # An image's layers round the times of files.
    for file in (image.root / "opt/khufu").glob("lib/*/site-packages/khufu/**/*.py"):
        os.utime(file, (0, 0))

    with httpx.Client(trust_env=False, timeout=60) as http:

        def new_table() -> str:
            return f"/t/{http.post('/api/tables').raise_for_status().json()['code']}"

        with serving(image.command, **image.inside) as url:
            http.base_url = httpx.URL(url)
            expect(image.is_healthy(), "the health check passes")
            expect_whole_pages(url)
            expect(solves(http), "the solver answers")
            expect(compiled and image.kernels() == compiled, "nothing was compiled again")
            earlier = new_table()
            image.run("khufu backup before.db")
            later = new_table()

        # The way back, as the manual has it.
        manual = (ROOT / "docs/host/running.md").read_text(encoding="utf-8")
        (way_back,) = re.findall(r"docker compose run --rm khufu sh -c '(.*)'", manual)
        image.run(way_back)
        with serving(image.command, **image.inside):
            found = [http.get(table).status_code for table in (earlier, later)]
            expect(found == [200, 404], "going back keeps what the backup had, and nothing later")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("python", type=Path, help="a Python of the version that the Dockerfile names")
    python = parser.parse_args().python.resolve()
    with tempfile.TemporaryDirectory(prefix="khufu-image-") as folder:
        Path(folder).chmod(0o755)
        image = Image(Path(folder), python)
        image.build()
        check(image)


if __name__ == "__main__":
    main()
