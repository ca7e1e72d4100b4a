"""The database as it is today. Every change needs a migration. Times are milliseconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    SmallInteger,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()

_SHARED = text("kind <> 'solo'")
_REPLAYED = text("recording IS NOT NULL")
_REPLYING = text("replies_to IS NOT NULL")

# A guest gets a row when they first act.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("preferences", Text, nullable=False),
    Column("active_at", BigInteger, nullable=False, index=True),
)

accounts = Table(
    "accounts",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("username", Text, nullable=False),
    Column("username_key", Text, nullable=False, index=True, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# Only accounts have sessions: a guest's id derives from their cookie.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("created_at", BigInteger, nullable=False),
)

# The hashes by which devices knew a deleted account: its `owner` and its sessions. They lead to nothing.
tombstones = Table("tombstones", metadata, Column("hash", Text, primary_key=True))

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("snapshot_seq", Integer, nullable=False),
    Column("due_at", BigInteger, index=True),
    Column("created_at", BigInteger, nullable=False),
    # Random, to tell a table from a deleted one that had its code. Those of earlier releases have none.
    Column("instance", Integer),
    # Expiry looks through the shared tables, which are few among the games alone.
    Index("ix_tables_shared", "code", "created_at", "kind", sqlite_where=_SHARED, postgresql_where=_SHARED),
)

# The primary key is the lock: of two nodes that write the same sequence number, one fails.
log = Table(
    "log",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("actor", Text),
    Column("command_id", Text, nullable=False),
    Column("format", SmallInteger, nullable=False),
    Column("events", Text, nullable=False),  # The entry's facts, as JSON.
    sqlite_with_rowid=False,
)

# Entries that khufu.store.packing has moved out of `log`. Without a rowid, SQLite would give each a page.
log_packs = Table(
    "log_packs",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("last_seq", Integer, primary_key=True, autoincrement=False),
    Column("entries", LargeBinary, nullable=False),
)

logs_to_pack = Table(
    "logs_to_pack", metadata, Column("table_code", Text, primary_key=True), sqlite_with_rowid=False
)

# Who is behind a member's id. Bots and deleted players have no player_id. For a game alone, the column
# `shelf` holds its round's `current_key`, and `current` is false once its player has set it aside.
# `recording` is the code of the one that a member replays.
members = Table(
    "members",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("member", Text, primary_key=True),
    Column("player_id", Text),
    Column("name", Text, nullable=False),
    Column("shelf", Text),
    Column("current", Boolean, nullable=False),
    Column("joined_seq", Integer, nullable=False),
    Column("active_at", BigInteger, nullable=False),
    Column("recording", Text),
    # A guest's attempt at a daily deal, brought to an account that had one of its own.
    Column("gives_way", Boolean, nullable=False, server_default=false()),
    # The player who was dealt in to a rated race, until it has been rated. Signing in does not change it.
    Column("dealt_to", Text),
    # The challenge whose sender this game is sent back to.
    Column("replies_to", Text),
    Index("ix_members_replies_to", "replies_to", sqlite_where=_REPLYING, postgresql_where=_REPLYING),
    Index("ix_members_recording", "recording", sqlite_where=_REPLAYED, postgresql_where=_REPLAYED),
    Index("ix_members_player", "player_id", "current", "active_at"),
    Index("ix_members_shelf", "shelf", "player_id"),
    sqlite_with_rowid=False,
)

# A line of the table's own has the catalogue's key and its values, as JSON. A set phrase has its key.
chat = Table(
    "chat",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("member", Text),
    Column("text", Text, nullable=False),
    Column("message_key", Text),
    Column("message_values", Text),
)

# One row a round and member; khufu.tables.results explains the columns. Its member says whose it is.
results = Table(
    "results",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("member", Text, primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("first_seq", Integer, nullable=False),
    Column("mode", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("house", Text, nullable=False),
    Column("deal_number", Integer),
    Column("deal_key", Text, nullable=False),
    Column("daily", Text),
    Column("ranked", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("score", SmallInteger, nullable=False),
    Column("goal", SmallInteger, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("ms", BigInteger, nullable=False),
    Column("score_ms", BigInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("place", SmallInteger, nullable=False),
    Column("players", SmallInteger, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    # These two are filled in when a game alone is judged: a percentage, and a list of `KeptMistake` as JSON.
    Column("accuracy", SmallInteger),
    Column("mistakes", Text),
    Index("ix_results_ended", "ended_at"),
    Index("ix_results_daily", "daily", "game", "ranked", "score", "score_ms", "moves"),
    sqlite_with_rowid=False,
)

RESULT_OF_MEMBER = (results.c.table_code == members.c.table_code) & (results.c.member == members.c.member)

daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("cards", Text, nullable=False),
    # `khufu.coach.dealing.marks.Marks` as JSON, once they have been worked out.
    Column("marks", Text),
)

# `level` is a `khufu.engine.runs.Level` as JSON.
daily_levels = Table(
    "daily_challenges",
    metadata,
    Column("day", Text, primary_key=True),
    Column("level", Text, nullable=False),
)

# Winnable secret deals that nobody has played yet.
deal_pool = Table(
    "deal_pool",
    metadata,
    Column("cards", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("grade", Text, nullable=False),
    Index("ix_deal_pool_choice", "game", "grade"),
)

# The try with the most stars. `level` is a number of the Journey, or the day of a daily level.
# Here and in `runs`, `moves` is JSON with a list for each board.
level_results = Table(
    "level_results",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("stars", SmallInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("moves", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
)

# Only a player's best. `key` is a hash of the rules and the deals, which makes a resend harmless.
runs = Table(
    "runs",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("house", Text, nullable=False),
    Column("points", Integer, nullable=False),
    Column("boards", SmallInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("deals", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
)

# When a player last saw the solution of a level.
solutions_seen = Table(
    "solutions_seen",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

# One row for each try at a level or a run, in place of `results`. It is a `khufu.tables.rules.tries.Summary`.
tries = Table(
    "tries",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("level", Text),
    Column("game", Text, nullable=False),
    Column("house", Text, nullable=False),
    Column("deal_number", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("score", SmallInteger, nullable=False),
    Column("goal", SmallInteger, nullable=False),
    Column("stars", SmallInteger, nullable=False),
    Column("points", Integer, nullable=False),
    Column("boards", SmallInteger, nullable=False),
    Column("dealt", SmallInteger, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("ms", BigInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

TRY_OF_MEMBER = tries.c.table_code == members.c.table_code

# One row for each try at a puzzle, once it is settled. Its member says whose it is.
puzzle_answers = Table(
    "puzzle_answers",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# A mistake in a game alone, as a `khufu.coach.dealing.puzzles.Puzzle` in JSON. It outlasts an undo.
own_puzzles = Table(
    "own_puzzles",
    metadata,
    Column("table_code", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),
    Column("made_at", BigInteger, nullable=False),
)

# The table that Race now sends people to, until it closes.
gatherings = Table(
    "gatherings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("table_code", Text, nullable=False),
    Column("closes_at", BigInteger, nullable=False),
)

# `mu` and `sigma` are a `Rating`. Here it is the latest of the player's ledger.
ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("races", Integer, nullable=False),
    Column("listed", Boolean, nullable=False),
    Index("ix_ratings_listed", "listed", "mu"),
)

# The ledger. `race` counts the player's races from 1, and `change` is that of the shown figure.
rating_changes = Table(
    "rating_changes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("table_code", Text, primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("race", Integer, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("change", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# `script` is a `khufu.tables.model.Script` as JSON. With `is_link`, the code is that of a challenge's link.
recordings = Table(
    "recordings",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player_id", Text, index=True),
    Column("is_link", Boolean, nullable=False),
    Column("rules", Text, nullable=False),
    Column("cards", Text, nullable=False),
    Column("deal_key", Text, nullable=False),
    Column("script", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("score", SmallInteger, nullable=False),
    Column("score_ms", BigInteger, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    # Whom a link says that it is from.
    Column("name", Text, nullable=False, server_default=text("''")),
)

# khufu.features.circles.queries explains the columns of these two.
circles = Table(
    "circles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, index=True, unique=True),
    Column("name", Text, nullable=False),
    Column("maker_id", Text, index=True),
    Column("founder", Text, nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("table_code", Text),
)

circle_members = Table(
    "circle_members",
    metadata,
    Column("circle_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True, index=True),
    Column("member", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("since", Text, nullable=False),
    Column("joined_at", BigInteger, nullable=False),
    Column("removed", Boolean, nullable=False),
)

# Each day's play in figures, for the admin. `day` counts days since 1970.
activity = Table(
    "activity",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("players", Integer, nullable=False),
    Column("returning_players", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("races", Integer, nullable=False),
    Column("counted_at", BigInteger, nullable=False),
)

# Only the latest that `khufu backup` made.
backups = Table("backups", metadata, Column("made_at", BigInteger, primary_key=True, autoincrement=False))

# khufu.store.spells explains them.
spells = Table(
    "spells",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger, nullable=False),
)

admins = Table("admins", metadata, Column("player_id", Text, primary_key=True))

# khufu.features.moderation.reports explains the columns. `player_id` is who was reported.
reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False, index=True),
    Column("reporter_id", Text, nullable=False, index=True),
    Column("player_id", Text, nullable=False, index=True),
    Column("place", Text, nullable=False),
    Column("table_code", Text),
    Column("line_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("subject", Text, nullable=False, index=True),
)

# Copies of a reported message and of those around it. They are all the chat that an admin sees.
report_lines = Table(
    "report_lines",
    metadata,
    Column("report_id", Text, primary_key=True),
    Column("line_id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("player_id", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# What admins did; khufu.store.acts explains the columns. It is the log, and also says what is in force.
acts = Table(
    "acts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False, index=True),
    Column("admin_id", Text),
    Column("kind", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("subject", Text, index=True),
    Column("player_id", Text, index=True),
    Column("name", Text, nullable=False),
    Column("table_code", Text, index=True),
    Column("line_id", BigInteger),
    Column("until", BigInteger, index=True),
    Column("taken", Text),
    Column("told", Boolean, nullable=False),
    Column("undone_at", BigInteger),
    Column("undone_by", Text),
)
