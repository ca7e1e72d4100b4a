"""Tries as logs, packed logs, mistakes, circles, what keeps people apart, and keys for chat."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# How the first two releases stored the table's own lines in the chat.
_ENGLISH = {
    "seated": "sat down",
    "waiting": "gets a seat after this round",
    "watching": "is watching",
    "left": "left",
    "removed": "was removed",
    "host": "is now the host",
    "won": "won round {round} with {score} of {goal}",
    "won_together": "Round {round} was won together",
    "ended_together": "Round {round} ended at {score} of {goal}",
    "no_score": "Round {round} ended with no score",
}


def upgrade() -> None:
    op.create_table(
        "solutions_seen",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("level", sa.Text(), primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "tries",
        sa.Column("table_code", sa.Text(), primary_key=True),
        sa.Column("level", sa.Text(), nullable=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("house", sa.Text(), nullable=False),
        sa.Column("deal_number", sa.Integer(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("score", sa.SmallInteger(), nullable=False),
        sa.Column("goal", sa.SmallInteger(), nullable=False),
        sa.Column("stars", sa.SmallInteger(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("boards", sa.SmallInteger(), nullable=False),
        sa.Column("dealt", sa.SmallInteger(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.Column("ms", sa.BigInteger(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("started_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "puzzle_answers",
        sa.Column("table_code", sa.Text(), primary_key=True),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("solved", sa.Boolean(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "own_puzzles",
        sa.Column("table_code", sa.Text(), primary_key=True),
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "spells",
        sa.Column("began_at", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
    )
    # Links that were made earlier get no name, since a nickname is private.
    op.add_column("recordings", sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.add_column("results", sa.Column("mistakes", sa.Text()))
    op.create_table("tombstones", sa.Column("hash", sa.Text(), primary_key=True))
    op.add_column("members", sa.Column("gives_way", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("members", sa.Column("dealt_to", sa.Text()))
    op.add_column("members", sa.Column("replies_to", sa.Text()))
    replying = sa.text("replies_to IS NOT NULL")
    op.create_index(
        "ix_members_replies_to", "members", ["replies_to"], sqlite_where=replying, postgresql_where=replying
    )
    op.execute(
        "UPDATE members SET dealt_to = player_id"
        " WHERE table_code IN (SELECT code FROM tables WHERE kind = 'match' AND due_at IS NOT NULL)"
    )
    _give_lines_their_keys()
    _add_circles()
    _add_packs()


def _add_packs() -> None:
    """The server packs the logs afterwards, while it serves."""
    op.add_column("tables", sa.Column("instance", sa.Integer()))
    op.create_table(
        "log_packs",
        sa.Column("table_code", sa.Text(), primary_key=True),
        sa.Column("last_seq", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("entries", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "logs_to_pack", sa.Column("table_code", sa.Text(), primary_key=True), sqlite_with_rowid=False
    )
    op.execute("INSERT INTO logs_to_pack SELECT code FROM tables ORDER BY code")


def _add_circles() -> None:
    op.create_table(
        "circles",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("code", sa.Text(), nullable=False, index=True, unique=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("maker_id", sa.Text(), nullable=True, index=True),
        sa.Column("founder", sa.Text(), nullable=False),
        sa.Column("locked", sa.Boolean(), nullable=False),
        sa.Column("table_code", sa.Text(), nullable=True),
    )
    op.create_table(
        "circle_members",
        sa.Column("circle_id", sa.Text(), primary_key=True),
        sa.Column("player_id", sa.Text(), primary_key=True, index=True),
        sa.Column("member", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("since", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.BigInteger(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
    )


def _give_lines_their_keys() -> None:
    chat = sa.table(
        "chat", *map(sa.column, ("table_code", "id", "kind", "text", "message_key", "message_values"))
    )
    patterns = {
        key: re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[0-9]+)", text)) for key, text in _ENGLISH.items()
    }
    connection = op.get_bind()
    old = connection.execute(sa.select(chat).where(chat.c.kind != "said", chat.c.message_key.is_(None))).all()
    keyed = [
        {"code": row.table_code, "line": row.id, "key": key, "numbers": _numbers_in(found)}
        for row in old
        for key, pattern in patterns.items()
        if (found := pattern.fullmatch(row.text))
    ]
    if keyed:
        line = chat.update().where(
            chat.c.table_code == sa.bindparam("code"), chat.c.id == sa.bindparam("line")
        )
        connection.execute(
            line.values(message_key=sa.bindparam("key"), message_values=sa.bindparam("numbers")),
            keyed,
        )


def _numbers_in(found: re.Match[str]) -> str:
    return json.dumps({name: int(each) for name, each in found.groupdict().items()})
