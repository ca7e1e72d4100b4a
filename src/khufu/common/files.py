"""Writes a database's file so that it appears whole or not at all, even after a power cut."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def appearing_whole(file: Path, overwrite: bool) -> Iterator[Path]:
    # Only its owner can read such a file, which suits one that holds password hashes and tables' links.
    handle, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".partial", dir=file.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        _flush(partial, os.O_RDWR)
        if overwrite:
            partial.replace(file)
        else:
            _name_if_free(partial, file)
        if sys.platform != "win32":
            _flush(file.parent, os.O_RDONLY)
    finally:
        for leftover in (partial, Path(f"{partial}-journal")):
            leftover.unlink(missing_ok=True)


def _name_if_free(partial: Path, file: Path) -> None:
    try:
        file.hardlink_to(partial)
    except OSError:
        # Either the name has been taken meanwhile, or this file system has no links.
        file.touch(exist_ok=False)
        partial.replace(file)


def _flush(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Some network disks can do no more.
            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
