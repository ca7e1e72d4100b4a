"""What a node tells the others once it has stored entries."""

from collections.abc import Sequence

from khufu.store.bus import Note
from khufu.store.logs import only_moves
from khufu.tables import events
from khufu.tables.events import Entry


def news_of(entries: Sequence[Entry]) -> Note:
    """Moves come with it, which spares the others a read. Names and chat never pass through the bus."""
    note: Note = {"type": "news", "seq": entries[-1].seq}
    if only_moves(entries):
        note |= {
            "format": events.FORMAT,
            "moves": [(*head, events.encode(moved)) for *head, moved in entries],
        }
    return note


def moves_in(note: Note) -> list[Entry]:
    if note.get("format") != events.FORMAT:
        return []
    return [Entry(seq, at, actor, id_, events.decode(moved)) for seq, at, actor, id_, moved in note["moves"]]
