"""A seat says who was dealt in to its rated race, and which challenge its game is sent back for."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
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
