"""A result reaches its owner through its member, and a table's own chat lines keep their key and values.

It also makes room for stars, runs, accuracy, and each day's marks and challenge.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("chat", sa.Column("message_key", sa.Text(), nullable=True))
    op.add_column("chat", sa.Column("message_values", sa.Text(), nullable=True))

    for name in ("result_takes_owner", "results_follow_owner"):
        if op.get_bind().dialect.name == "postgresql":
            op.execute(f"DROP FUNCTION {name} CASCADE")  # Its trigger goes with it.
        else:
            op.execute(f"DROP TRIGGER {name}")
    op.drop_index("ix_results_player", "results")
    op.drop_index("ix_members_player", "members")
    op.drop_index("ix_results_daily", "results")
    # SQLite before 3.35 cannot drop a column, so there Alembic copies the table.
    with op.batch_alter_table("results", table_kwargs={"sqlite_with_rowid": False}) as results:
        results.drop_column("player_id")
    op.create_index("ix_members_player", "members", ["player_id", "current", "active_at"])
    # The leaderboard asks whether an attempt has a move, and not how it ended.
    op.create_index("ix_results_daily", "results", ["daily", "game", "ranked", "score", "score_ms", "moves"])

    op.add_column("results", sa.Column("accuracy", sa.SmallInteger(), nullable=True))
    op.add_column("daily_deals", sa.Column("marks", sa.Text(), nullable=True))
    op.create_table(
        "daily_challenges",
        sa.Column("day", sa.Text(), primary_key=True),
        sa.Column("level", sa.Text(), nullable=False),
    )
    op.create_table(
        "level_results",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("level", sa.Text(), primary_key=True),
        sa.Column("stars", sa.SmallInteger(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "runs",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("house", sa.Text(), nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("boards", sa.SmallInteger(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("deals", sa.Text(), nullable=False),
        sa.Column("moves", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
    )
