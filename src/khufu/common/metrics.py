"""What the server counts for Prometheus. No label holds a name, an address or a table's code."""

from prometheus_client import Counter, Gauge, Histogram, Summary

SOCKETS = Gauge("khufu_sockets", "Sockets connected to this node.")
TABLES = Gauge("khufu_tables", "Tables in this node's memory.")
SEARCHES = Gauge("khufu_thinking_jobs", "Searches running or waiting.")
COMMANDS = Counter("khufu_commands_stored", "Commands stored by this node.")
REFUSALS = Counter("khufu_refusals", "Commands and requests refused.", ["code"])
DROPPED = Counter("khufu_sockets_dropped", "Sockets dropped because their client stopped reading.")
COMMIT_SECONDS = Histogram(
    "khufu_commit_seconds",
    "How long one transaction of commands took.",
    buckets=(0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3),
)
BOT_EFFORT = Summary("khufu_bot_effort", "The share of its full budget that an expert bot had for a move.")
