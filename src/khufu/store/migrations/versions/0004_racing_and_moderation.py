"""Ratings with their ledger, recordings, the queue of Race now, and what the admin needs."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    shared, replayed = sa.text("kind <> 'solo'"), sa.text("recording IS NOT NULL")
    op.drop_index("ix_tables_friends", "tables")
    op.create_index(
        "ix_tables_shared",
        "tables",
        ["code", "created_at", "kind"],
        sqlite_where=shared,
        postgresql_where=shared,
    )
    op.add_column("members", sa.Column("recording", sa.Text(), nullable=True))
    op.create_index(
        "ix_members_recording", "members", ["recording"], sqlite_where=replayed, postgresql_where=replayed
    )
    op.create_table(
        "gatherings",
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("table_code", sa.Text(), nullable=False),
        sa.Column("closes_at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("races", sa.Integer(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
    )
    op.create_index("ix_ratings_listed", "ratings", ["listed", "mu"])
    op.create_table(
        "rating_changes",
        sa.Column("player_id", sa.Text(), primary_key=True),
        sa.Column("table_code", sa.Text(), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("race", sa.Integer(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("sigma", sa.Double(), nullable=False),
        sa.Column("change", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "recordings",
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("player_id", sa.Text(), index=True),
        sa.Column("is_link", sa.Boolean(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("deal_key", sa.Text(), nullable=False),
        sa.Column("script", sa.Text(), nullable=False),
        sa.Column("mu", sa.Double(), nullable=False),
        sa.Column("score", sa.SmallInteger(), nullable=False),
        sa.Column("score_ms", sa.BigInteger(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False, index=True),
    )
    op.create_index("ix_results_ended", "results", ["ended_at"])
    op.create_table(
        "activity",
        sa.Column("day", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("returning_players", sa.Integer(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.Column("races", sa.Integer(), nullable=False),
        sa.Column("counted_at", sa.BigInteger(), nullable=False),
    )
    op.create_table("backups", sa.Column("made_at", sa.BigInteger(), primary_key=True, autoincrement=False))
    op.create_table("admins", sa.Column("player_id", sa.Text(), primary_key=True))
    op.create_table(
        "reports",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False, index=True),
        sa.Column("reporter_id", sa.Text(), nullable=False, index=True),
        sa.Column("player_id", sa.Text(), nullable=False, index=True),
        sa.Column("place", sa.Text(), nullable=False),
        sa.Column("table_code", sa.Text()),
        sa.Column("line_id", sa.BigInteger()),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("note", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False, index=True),
    )
    op.create_table(
        "report_lines",
        sa.Column("report_id", sa.Text(), primary_key=True),
        sa.Column("line_id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("player_id", sa.Text(), nullable=False, index=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
    )
    op.create_table(
        "acts",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("at", sa.BigInteger(), nullable=False, index=True),
        sa.Column("admin_id", sa.Text()),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), index=True),
        sa.Column("player_id", sa.Text(), index=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("table_code", sa.Text(), index=True),
        sa.Column("line_id", sa.BigInteger()),
        sa.Column("until", sa.BigInteger(), index=True),
        sa.Column("taken", sa.Text()),
        sa.Column("told", sa.Boolean(), nullable=False),
        sa.Column("undone_at", sa.BigInteger()),
        sa.Column("undone_by", sa.Text()),
    )
