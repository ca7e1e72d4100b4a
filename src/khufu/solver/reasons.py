"""The simple reasons for which a position is lost, in a player's words."""

from khufu.engine import Position


def why_lost(position: Position) -> str | None:
    return None
