"""What a node tells the others once it has stored entries, and what they keep of it."""

from collections.abc import Sequence

from khufu.store.bus import Note
from khufu.tables.log import facts
from khufu.tables.log.facts import Entry

_MOST_KEPT = 100


def news_of(entries: Sequence[Entry]) -> Note:
    """Moves come with it, which spares the others a read. Names and chat never pass through the bus."""
    note: Note = {"type": "news", "seq": entries[-1].seq}
    if all(isinstance(fact, facts.Moved | facts.TurnGiven) for entry in entries for fact in entry.facts):
        note |= {
            "format": facts.FORMAT,
            "moves": [(*head, facts.encode(moved)) for *head, moved in entries],
        }
    return note


class HeardMoves:
    """Other nodes' moves at one table, until this node is free to follow them."""

    def __init__(self) -> None:
        self._by_seq: dict[int, Entry] = {}

    def __bool__(self) -> bool:
        return bool(self._by_seq)

    def keep(self, note: Note) -> bool:
        """False if the news has to be read from the log."""
        if note.get("format") != facts.FORMAT or len(self._by_seq) > _MOST_KEPT:
            return False
        for seq, at, actor, command_id, moved in note["moves"]:
            self._by_seq[seq] = Entry(seq, at, actor, command_id, facts.decode(moved))
        return True

    def take_after(self, seq: int) -> tuple[list[Entry], bool]:
        """Empties it. Gives the entries that follow on from this one, and whether others lay beyond a gap."""
        heard, self._by_seq, run = self._by_seq, {}, []
        while (seq := seq + 1) in heard:
            run.append(heard[seq])
        return run, max(heard, default=0) > seq
