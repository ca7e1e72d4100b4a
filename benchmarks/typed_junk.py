"""How soon, and in how much memory, `khufu solve --file` refuses 60 MB that holds no deal. Unix only."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MEGABYTES = 60
JUNK = {
    "lines of x": b"x\n",
    "one line": b"x",
    "empty lines": b"\n",
    "comments": b"# nothing\n",
    "a card a line": b"7h\n",
    "bad numbers": b"0\n",
    "bad deals": b"7h " * 52 + b"\n",
    "long lines": b"7 " * 1900 + b"\n",
    "unknown cards": b"?*52 " * 700 + b"\n",
    "labels": b"Stock: Row 1: " * 250 + b"\n",
    "random bytes": random.Random(1).randbytes(10**6),
}


def main():
    print(f"{'':16}{'wall s':>8}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "junk.txt"
        for name, filler in JUNK.items():
            with file.open("wb") as stream:
                stream.writelines(filler * (10**6 // len(filler)) for _ in range(MEGABYTES))
            started = time.perf_counter()
            command = [sys.executable, "-m", "khufu", "solve", "--file", file]
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
            assert os.waitstatus_to_exitcode(status) == 1, name
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            print(f"{name:16}{time.perf_counter() - started:8.2f}{megabytes:9.0f}")


if __name__ == "__main__":
    main()
