"""What a player's download holds beyond their history. Nothing here is about anyone else."""

from typing import Any

from sqlalchemy import Connection, select

from khufu.store import logs
from khufu.store.history import Played
from khufu.store.schema import chat, members
from khufu.tables.model import SOLO_MEMBER
from khufu.tables.views import round_view


def tables_joined(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    """Each table of friends, with the player's name there and what they said."""
    theirs = members.c.player_id == player_id, members.c.member != SOLO_MEMBER
    seats = connection.execute(
        select(members.c.table_code, members.c.member, members.c.name)
        .where(*theirs)
        .order_by(members.c.active_at)
    )
    joined = {(code, member): {"code": code, "name": name, "chat": []} for code, member, name in seats}
    said = connection.execute(
        select(chat.c.table_code, chat.c.member, chat.c.at, chat.c.text)
        .join(members, (members.c.table_code == chat.c.table_code) & (members.c.member == chat.c.member))
        .where(*theirs, chat.c.kind == "said")
        .order_by(chat.c.id)
    )
    for code, member, at, text in said:
        joined[code, member]["chat"].append({"at": at, "text": text})
    return list(joined.values())


def deal_and_moves(connection: Connection, game: Played) -> dict[str, Any]:
    """The deal comes from the player's view, so a secret one stays secret."""
    loaded = logs.load_round(connection, game.code, game.round)
    round_ = loaded.table.round if loaded else None
    board = round_.board_of(game.member) if round_ else None
    if round_ is None or board is None:
        return {}
    return {
        "deal": round_view(round_, game.member, {})["deal"],
        "history": [str(step.move) for step in board.steps],
    }
