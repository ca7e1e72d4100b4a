"""The positions that a search has met: a hash table that starts in the fastest cache and grows.

An entry is a key of 57 bits and a mark of 7. A table of `size` entries lies at `table[size : 2 * size]`,
so growing needs no new memory, and a search clears no more than it uses.
"""

from khufu.solver.kernels.jit import part, step
from khufu.solver.kernels.records import LARGEST_TABLE, Record

TOP_MARK = 127
_SMALLEST_TABLE = 1 << 8
_GOLDEN_RATIO = 0x9E3779B97F4A7C15 - (1 << 64)


@part
def clear_table(work: Record) -> None:
    _open(work, _SMALLEST_TABLE)


@step
def met_before(work: Record, key: int, mark: int) -> bool:
    """Whether the key was met with a mark at least as high. If not, it is noted now."""
    cell = _cell(work, key << 7)
    entry = work.table[cell]
    if entry and entry & TOP_MARK >= mark:
        return True
    work.table[cell] = key << 7 | mark
    if not entry:
        work.table_room -= 1
        if not work.table_room:
            _grow(work)
    return False


@step
def stir(fingerprint: int, value: int) -> int:
    mixed = (fingerprint + value + 1) * _GOLDEN_RATIO
    return mixed ^ (mixed >> 32 & 0xFFFFFFFF)


@part
def forget_fingerprints(work: Record) -> None:
    # Under a new salt, what earlier searches left in the table matches nothing, so it needs no clearing.
    work.salt = stir(work.salt, 0)
    work.table_size = _SMALLEST_TABLE
    work.table_room = _SMALLEST_TABLE // 8


@step
def fingerprint_met_before(work: Record, cell: int, check: int, mark: int) -> bool:
    """Like `met_before`, for positions too large for a key. A newcomer pushes out what held its cell."""
    size = work.table_size
    at = 2 * cell & size - 1
    check ^= work.salt
    if work.table[at] == check and work.table[at + 1] >= mark:
        return True
    work.table[at], work.table[at + 1] = check, mark
    work.table_room -= 1
    if not work.table_room and size < LARGEST_TABLE:
        for word in range(size):
            work.table[size + word] = work.table[word]
        work.table_size, work.table_room = 2 * size, size // 8
    return False


@step
def _cell(work: Record, tag: int) -> int:
    size: int = work.table_size
    cell = ((tag ^ tag >> 29) * _GOLDEN_RATIO) >> 40
    while True:
        cell = cell & (size - 1) | size
        entry = work.table[cell]
        if not entry or entry & ~TOP_MARK == tag:
            return cell
        cell += 1


@part
def _open(work: Record, size: int) -> None:
    work.table_size = size
    work.table_room = size // 2
    for cell in range(size, 2 * size):
        work.table[cell] = 0


@part
def _grow(work: Record) -> None:
    size = work.table_size
    if size == LARGEST_TABLE:
        _open(work, size)  # Forgetting costs time, but never changes an answer.
        return
    _open(work, 4 * size)
    work.table_room -= size // 2
    for cell in range(size, 2 * size):
        entry = work.table[cell]
        if entry:
            work.table[_cell(work, entry & ~TOP_MARK)] = entry
