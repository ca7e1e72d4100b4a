"""The coach's inner loops, compiled by Numba. Import them only when there is thinking to do.

The solver answers one question exactly. These answer thousands roughly, about the same face-up cards, and
owe their speed to sharing all that does not depend on the order of the stock.
"""

import zlib
from pathlib import Path

from khufu.solver.kernels import jit

_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def kernel(function: jit.Function) -> jit.Function:
    """The solver's way of compiling, with a cache that also notices a change to any module here."""
    function.__qualname__ += f"_{_SOURCES:08x}"
    return jit.kernel(function)
