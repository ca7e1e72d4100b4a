"""What a new process pays for its first answer: with Numba's and Python's caches empty, then filled."""

import os
import subprocess
import sys
import tempfile
import time

SOLVE = ("khufu solve 1", ["-m", "khufu", "solve", "1"])
WARM_UP = ("warm_up()", ["-c", "import khufu.solver; khufu.solver.warm_up()"])


def main():
    print(f"{'':16}{'run':8}{'CPU s':>7}{'wall s':>8}")
    for name, arguments in (SOLVE, WARM_UP):
        with tempfile.TemporaryDirectory() as cache:
            for run in ("first", "second"):
                before, started = os.times(), time.perf_counter()
                environment = {**os.environ, "NUMBA_CACHE_DIR": cache, "PYTHONPYCACHEPREFIX": cache}
                environment.pop("PYTHONDONTWRITEBYTECODE", None)
                subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)
                wall, after = time.perf_counter() - started, os.times()
                cpu = (
                    after.children_user
                    + after.children_system
                    - before.children_user
                    - before.children_system
                )
                print(f"{name:16}{run:8}{cpu:7.2f}{wall:8.2f}")


if __name__ == "__main__":
    main()
