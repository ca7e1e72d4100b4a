"""Benchmarks and scripts are seldom run, so a rename would break them unnoticed."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_benchmark_and_script_finds_what_it_imports():
    paths = [path for folder in ("benchmarks", "scripts") for path in (ROOT / folder).rglob("*.py")]
    # Only training the reader of screenshots needs PyTorch, which is too large to be in the lock.
    paths.remove(ROOT / "scripts/pictures/train.py")
    imports = "".join(f"import {'.'.join(path.relative_to(ROOT).with_suffix('').parts)}\n" for path in paths)
    program = f"import sys\nsys.path.append('benchmarks')\n{imports}"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert paths
    assert done.returncode == 0, done.stderr
