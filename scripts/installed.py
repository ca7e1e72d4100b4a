"""What the checks of an installed Khufu share."""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
RELEASE = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"Not so: {claim}")
    print(f"ok: {claim}", flush=True)


def output_of(command: Sequence[str | Path], **how: Any) -> str:
    printed: str = subprocess.check_output(command, text=True, **how)
    return printed.strip()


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
