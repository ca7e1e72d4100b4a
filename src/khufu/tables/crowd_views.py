"""What one viewer may see of an event. Nothing here grows with the number of its players."""

from khufu.tables.crowds import is_over
from khufu.tables.model import Round, Table
from khufu.tables.view_types import RoundView, TableView
from khufu.tables.views import Names, board_view, dealt_cards, rules_view, table_view


def event_view(table: Table, viewer: str | None, names: Names, *, on_projector: bool = False) -> TableView:
    """The only member is the viewer, and the only cards are those of their own board."""
    own = {viewer: table.members[viewer]} if viewer and table.has(viewer) else {}
    view = table_view(table._replace(members=own, round=None), viewer, names)
    player = viewer if own and not on_projector else None
    view["round"] = table.round and _round_view(table.round, player)
    view["event"] = {
        "rounds": table.settings.rounds,
        "over": is_over(table),
        "chat": not table.chat_off,
        "host_key": table.host_key if player and player == table.host else None,
    }
    return view


def _round_view(round_: Round, player: str | None) -> RoundView:
    board = round_.boards.get(player or "")
    return {
        "number": round_.number,
        "mode": round_.mode,
        "phase": round_.phase,
        "starts_at": round_.starts_at,
        "ends_at": round_.ends_at,
        **rules_view(round_.rules),
        "deal": None,
        "ranked": round_.ranked,
        "daily": None,
        "secret_until": None,
        "cards": dealt_cards(round_) if board and round_.phase != "countdown" else (),
        "players": [player] if player and board else [],
        "board": board and board_view(round_, board),
        "progress": [],
        "recap": None,
    }
