"""Consecutive rows of a log as one small value, and back again without the loss of a byte.

Stored packs must open in every later release, so neither their layout nor `_COMMON` can ever change.
"""

import re
import zlib
from collections.abc import Sequence
from io import StringIO
from itertools import accumulate, pairwise
from typing import NamedTuple

MOST_ROWS = 500
"""In one pack. Readers rely on it to tell which packs can hold an entry."""
_CLOCK = re.compile(r'(?<="ms":)[0-9]+')
_CLOCK_MARK = "\t"
_COMMON = (
    b'[{"type":"placed","member":"","status":"seated","colour":1,"bot":null}]\n[{"type":"play_began"}]\n'
    b'[{"type":"round_ended","winners":[]}]\n[{"type":"helped","member":"solo"}]\n'
    b'[{"type":"undone","member":"solo","moves":1,"ms":\t}]\n[{"type":"paused","member":"solo","ms":\t}]\n'
    b'[{"type":"board_ended","member":"solo","state":"gave_up","ms":\t}]\n'
    b'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,'
    b'"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,'
    b'"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,'
    b'"points":0,"ms":\t}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},'
    b'{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,'
    b'"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"","deal_number":null,'
    b'"ranked":false,"daily":null,"starts_at":,"ends_at":null,"players":["solo"]},'
    b'{"type":"shelved","set_aside":false}]\n'
    b'[{"type":"moved","member":"solo","move":"draw","ms":\t,"covered":false,"coached":false}]\n'
)
"""What most logs say, which a pack refers to instead of holding it."""


class Row(NamedTuple):
    """An entry as the table `log` has it."""

    seq: int
    at: int
    actor: str | None
    command_id: str
    format: int
    events: str


def pack(rows: Sequence[Row]) -> bytes | None:
    """None for rows that would not come back exactly as they are."""
    clocks = [int(found[0]) if (found := _CLOCK.search(row.events)) else None for row in rows]
    # A board's clock keeps pace with the time of day, so the gap between them hardly changes.
    gaps = [row.at - clock for row, clock in zip(rows, clocks, strict=True) if clock is not None]
    columns = (
        [_CLOCK.sub(_CLOCK_MARK, row.events, count=1) for row in rows],
        [f"{row.format} {len(row.command_id)} {row.actor or ''}" for row in rows],
        _differences([row.at for row in rows]),
        _differences(gaps),
    )
    deflater, packed = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=_COMMON), b""
    for column in columns:
        # Each column has its own few letters, and a new block lets them have short codes.
        packed += deflater.compress("\n".join(column).encode() + b"\0") + deflater.flush(zlib.Z_BLOCK)
    # The ids are random, so looking for repeats in them would only make them longer.
    ids = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)
    packed += deflater.flush() + ids.compress("".join(row.command_id for row in rows).encode()) + ids.flush()
    try:
        return packed if unpack(packed, rows[-1].seq) == list(rows) else None
    except ValueError:
        return None


def unpack(packed: bytes, last_seq: int) -> list[Row]:
    inflater = zlib.decompressobj(zdict=_COMMON)
    columns = inflater.decompress(packed).decode().split("\0")
    ids = StringIO(zlib.decompress(inflater.unused_data).decode(), newline="")
    texts, writers, times, gaps, _ = (column.split("\n") for column in columns)
    seqs = range(last_seq - len(texts) + 1, last_seq + 1)
    next_gaps, rows = accumulate(map(int, gaps)), []
    for seq, at, writer, events in zip(seqs, accumulate(map(int, times)), writers, texts, strict=True):
        format_, id_length, actor = writer.split(" ", 2)
        if _CLOCK_MARK in events:
            events = events.replace(_CLOCK_MARK, str(at - next(next_gaps, 0)))
        rows.append(Row(seq, at, actor or None, ids.read(int(id_length)), int(format_), events))
    return rows


def _differences(numbers: Sequence[int]) -> list[str]:
    return [str(later - earlier) for earlier, later in pairwise([0, *numbers])]
