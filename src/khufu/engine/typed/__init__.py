"""Reading deals as people type, paste and save them.

A text goes through four steps: `lines` finds its lines, labels and titles, `words` the cards on them,
`reader` tells one deal from many, and `faults` says what is wrong with a deal, and where.
"""

from khufu.engine.typed.reader import Reading, read_deal, read_deals
from khufu.engine.typed.words import TypedCard

__all__ = ["Reading", "TypedCard", "read_deal", "read_deals"]
