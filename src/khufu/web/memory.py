"""When garbage is collected, and how the memory that it held gets back to the system."""

import ctypes
import gc
import sys

# Only glibc has this. Without it, one live block keeps all the freed memory below it in the process.
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def put_off_full_collections() -> None:
    """A full collection stops every table. Spare it all the imports, and leave its timing to `release`."""
    gc.freeze()
    gc.set_threshold(3_000, 1, 500)


def release() -> None:
    gc.collect()
    if _trim:
        _trim(ctypes.c_size_t(0))
