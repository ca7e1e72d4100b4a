"""What tells a device that an account was deleted, and which daily attempts give way to an account's own."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table("tombstones", sa.Column("hash", sa.Text(), primary_key=True))
    op.add_column("members", sa.Column("gives_way", sa.Boolean(), nullable=False, server_default=sa.false()))
