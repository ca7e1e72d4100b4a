"""Results name their owner, and indexes spare the long searches a visit to each row."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_OWNER = "SELECT player_id FROM members WHERE table_code = {0}.table_code AND member = {0}.member"
_ITS_RESULTS = "table_code = NEW.table_code AND member = NEW.member"

# Triggers keep the owner right whoever writes, even a server of the last release that is still running.
_TRIGGERS = {
    "sqlite": [
        f"""CREATE TRIGGER result_takes_owner AFTER INSERT ON results WHEN NEW.player_id IS NULL BEGIN
            UPDATE results SET player_id = ({_OWNER.format("NEW")})
            WHERE {_ITS_RESULTS} AND round = NEW.round;
        END""",
        f"""CREATE TRIGGER results_follow_owner AFTER UPDATE OF player_id ON members BEGIN
            UPDATE results SET player_id = NEW.player_id WHERE {_ITS_RESULTS};
        END""",
    ],
    "postgresql": [
        # The lock makes a sign-in on another node come wholly before this result or wholly after it.
        f"""CREATE FUNCTION result_takes_owner() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            NEW.player_id := ({_OWNER.format("NEW")} FOR SHARE);
            RETURN NEW;
        END $$""",
        """CREATE TRIGGER result_takes_owner BEFORE INSERT ON results
            FOR EACH ROW WHEN (NEW.player_id IS NULL) EXECUTE FUNCTION result_takes_owner()""",
        f"""CREATE FUNCTION results_follow_owner() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            UPDATE results SET player_id = NEW.player_id WHERE {_ITS_RESULTS};
            RETURN NULL;
        END $$""",
        """CREATE TRIGGER results_follow_owner AFTER UPDATE OF player_id ON members
            FOR EACH ROW EXECUTE FUNCTION results_follow_owner()""",
    ],
}


def upgrade() -> None:
    op.add_column("results", sa.Column("player_id", sa.Text(), nullable=True))
    # These come first because they lock out other writers, so no sign-in slips past the copying.
    for statement in _TRIGGERS[op.get_bind().dialect.name]:
        op.execute(statement)
    op.execute(f"UPDATE results SET player_id = ({_OWNER.format('results')})")
    op.create_index(
        "ix_results_player",
        "results",
        [
            *("player_id", "ended_at", "started_at", "table_code", "member", "round", "mode", "game"),
            *("house", "deal_number", "deal_key", "daily", "ranked", "outcome", "score", "goal"),
            *("moves", "ms", "score_ms", "assisted", "place", "players"),
        ],
    )
    op.drop_index("ix_members_player", "members")
    op.create_index(
        "ix_members_player", "members", ["player_id", "current", "active_at", "shelf", "table_code", "member"]
    )
    friends = sa.text("kind = 'friends'")
    op.create_index(
        "ix_tables_friends",
        "tables",
        ["kind", "code", "created_at"],
        sqlite_where=friends,
        postgresql_where=friends,
    )
