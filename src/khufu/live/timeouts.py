"""Every wait after which the server closes a socket, in seconds. docs/protocol.md explains each."""

from khufu.store.database import DEADLINE_SECONDS

FIRST_BYTE = 10
SILENCE = 90
PING = 20
UNRECEIVED = 60
DATABASE = DEADLINE_SECONDS
SESSION_CHECK = 5
