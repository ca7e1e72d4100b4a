"""The spells in which the clock ran without a jump, by which expiry counts."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "spells",
        sa.Column("began_at", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("seen_at", sa.BigInteger(), nullable=False),
    )
