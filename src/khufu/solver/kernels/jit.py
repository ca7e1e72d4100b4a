"""How kernels are compiled, and the processor's bit instructions."""

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numba.extending

Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def kernel(function: Function) -> Function:
    """Compile at the first call, from Python or from Numba, and keep the result on disk if possible."""
    # Numba watches only a function's own file, but names its cache after the function.
    function.__qualname__ += f"_{_SOURCES:08x}"
    try:
        return cast(Function, _numba.njit(nogil=True, cache=True, no_cfunc_wrapper=True)(function))
    except RuntimeError:  # No cache folder is writable.
        return cast(Function, _numba.njit(nogil=True, no_cfunc_wrapper=True)(function))


def part(function: Function) -> Function:
    """A part of a kernel. It allocates nothing, so it does without reference counts."""
    return cast(Function, _numba.extending.register_jitable(_nrt=False)(function))


def step(function: Function) -> Function:
    """A part that runs at every node, and is merged into its caller."""
    return cast(Function, _numba.extending.register_jitable(_nrt=False, forceinline=True)(function))


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typer(_context: Any, _slots: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(_numba.boolean, True))

        return _numba.int64(_numba.int64), generate

    return cast(Callable[[int], int], _numba.extending.intrinsic(typer))


count = _instruction(lambda builder, slots, _: builder.ctpop(slots))
"""How many slots a set has."""
lowest = _instruction(lambda builder, slots, never_empty: builder.cttz(slots, never_empty))
"""The lowest slot of a set that is not empty."""
highest = _instruction(
    lambda builder, slots, never_empty: builder.xor(builder.ctlz(slots, never_empty), slots.type(63))
)
"""The highest slot of a set that is not empty."""
