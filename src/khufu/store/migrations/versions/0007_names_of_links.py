"""A challenge's link has a name of its own. Those made earlier have none, since a nickname is private."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("recordings", sa.Column("name", sa.Text(), nullable=False, server_default=""))
