"""What the checks of an installed Khufu share."""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

ROOT = Path(__file__).resolve().parents[1]
RELEASE = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"Not so: {claim}")
    print(f"ok: {claim}", flush=True)


def output_of(command: Sequence[str | Path], **how: Any) -> str:
    printed: str = subprocess.check_output(command, text=True, **how)
    return printed.strip()


def expect_whole_pages(url: str) -> None:
    """An install that lacks a template or a built file starts as well as any other."""
    with httpx.Client(base_url=url, trust_env=False, follow_redirects=True) as http:
        paths = (
            "/",
            "/journey",
            "/today",
            "/race",
            "/solver",
            "/stats",
            "/rules",
            "/embed/pyramid",
            "/service-worker.js",
        )
        pages = "".join(http.get(path).raise_for_status().text for path in paths)
        files = set(re.findall(r"/static/[\w.-]+", pages))
        expect({".js", ".css", ".svg"} <= {Path(file).suffix for file in files}, "pages link to their files")
        expect(all(http.get(file).is_success for file in files), f"all {len(files)} of them are served")


@contextmanager
def serving(command: Sequence[str | Path], **how: Any) -> Iterator[str]:
    """Runs `khufu serve`, and gives its address."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as server:
        try:
            assert server.stdout
            ready = re.search(r"ready at (\S+)", server.stdout.readline())
            if not ready:
                sys.exit("The server did not start.")
            yield ready[1]
        finally:
            server.terminate()
    expect(server.returncode == 0, "SIGTERM stops it cleanly")
