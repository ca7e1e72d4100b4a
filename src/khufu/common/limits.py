"""How much one player or one address may do. docs/reference/limits.md lists every limit.

They are set far above real use: a whole school may share one address.
"""

import re
from typing import NamedTuple

from khufu.common.refusals import RefusalError
from khufu.engine import Message

LARGEST_MESSAGE = 16 * 1024
"""Of a socket's message and of a request's body, in bytes."""
LARGEST_GAME = 128 * 1024
"""Of a body that holds every move of a game or a run."""
LARGEST_BACKLOG = 2 * 1024 * 1024
"""Bytes waiting for a client to read them."""
DEEPEST_JSON = 8
COMMANDS_A_SECOND = 50
COMMANDS_IN_A_BURST = 500
COMMANDS_WAITING = 1_000
"""On one node, to be stored. More would only make everyone wait longer."""
ENTRIES_A_ROUND = 10_000
"""Bounds what loading a table replays. Past it, a table takes only what cannot be repeated at will."""
ENTRIES_A_TRY = 30_000
"""The same for all the boards of a try, since a device is sent its whole log."""
MOVES_TO_A_PUZZLE = 400
"""Those that lead to its start."""
GAMES_AN_UPLOAD = 20
ENTRIES_AN_UPLOAD = 5_000
"""Once an upload has had this many stored entries replayed, its other games must wait for the next."""
SOCKETS_A_PLAYER = 32
SOCKETS_AN_ADDRESS = 2_000
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)


class Limit(NamedTuple):
    """`rate` reads like `10/minute` or `20 per 10 seconds`, and `reason` is what a player is told."""

    name: str
    rate: str
    reason: Message


NEW_GUESTS = Limit(
    "guests", "2000/hour", Message("Too many new players have come from your network. Try again later.")
)
NEW_GAMES = Limit(
    "games", "10000/hour", Message("Too many games were started from your network. Try again later.")
)
NEW_TABLES = Limit(
    "tables", "500/hour", Message("Too many tables were opened from your network. Try again later.")
)
NEW_SOCKETS = Limit(
    "sockets", "6000/minute", Message("Your network is connecting too often. Try again in a minute.")
)
UPLOADS_A_PLAYER = Limit(
    "uploads", "600/minute", Message("You are saving games very fast. The rest will follow in a minute.")
)
UPLOADS_AN_ADDRESS = Limit(
    "uploads", "60000/minute", Message("Your network is saving too many games. Try again in a minute.")
)
RUNS = Limit("runs", "600/minute", Message("Your network is saving too many games. Try again in a minute."))
CHAT = Limit("chat", "20 per 10 seconds", Message("You are writing very fast. Wait a few seconds."))
WRONG_CODES_A_BROWSER = Limit(
    "codes", "20 per 5 minutes", Message("Too many attempts. Wait five minutes, then try again.")
)
WRONG_CODES_AN_ADDRESS = Limit(
    "codes",
    "1000 per 15 minutes",
    Message("Too many attempts have come from your network. Wait a few minutes, then try again."),
)
DOWNLOADS = Limit(
    "downloads", "10/hour", Message("You have downloaded your data ten times. Try again in an hour.")
)
SEARCHES_A_PLAYER = Limit(
    "searches", "300/minute", Message("You have asked the solver a lot. Try again in a minute.")
)
SEARCHES_AN_ADDRESS = Limit(
    "searches", "3000/minute", Message("Your network is keeping the solver busy. Wait a minute.")
)


def check_depth(text: str) -> None:
    if text.count("{") + text.count("[") <= DEEPEST_JSON:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_JSON:
            raise RefusalError(
                "malformed", Message("JSON may be nested at most {most} deep.", most=DEEPEST_JSON)
            )


FEWEST_MOVES_JUDGED = 10
