"""Every wait after which the server closes a socket, in seconds. docs/protocol.md explains each."""

from khufu.store import database

FIRST_BYTE = 10
SILENCE = 90
PING = 20
UNRECEIVED = 60
DATABASE = database.DEADLINE_SECONDS
SESSION_CHECK = 5
