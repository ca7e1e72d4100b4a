"""Reading deals and positions as people type, paste and save them. docs/reference/library.md has the forms.

    file      a title, then one text, or many with one a line    `files`
    text      a deal number, or sections                         `reader`
    section   an optional label, then groups                     `lines`
    group     cells on one line, or in one pair of brackets      `groups`
    cell      a card, `--` if it has gone, `??` if unknown       `words`

`vocabulary` has the words of the other languages, and `letters` settles what their rank letters mean.
`counts` reads a pile that is given by its size, and `uncounted` finds the sizes that a `?*` can have.
`parts` lays the sections out as the game lays its cards, by their labels, and `shapes` by their lengths where
they have none. Then `census` checks the cards against the deck, and `history` that play can lead here.
"""

from khufu.engine.notation.faults import Fault
from khufu.engine.notation.files import read, read_file
from khufu.engine.notation.lines import plain
from khufu.engine.notation.reader import Reading
from khufu.engine.notation.uncounted import Counts, Uncounted
from khufu.engine.notation.words import Blank, Cell

__all__ = ["Blank", "Cell", "Counts", "Fault", "Reading", "Uncounted", "plain", "read", "read_file"]
