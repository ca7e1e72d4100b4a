"""The solver's way of compiling, with a cache that also notices a change to any module here."""

import zlib
from pathlib import Path

from khufu.solver.kernels import jit
from khufu.solver.kernels.jit import Function, count, highest, lowest, part, step

__all__ = ["count", "highest", "kernel", "lowest", "part", "step"]

_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def kernel(function: Function) -> Function:
    function.__qualname__ += f"_{_SOURCES:08x}"
    return jit.kernel(function)
