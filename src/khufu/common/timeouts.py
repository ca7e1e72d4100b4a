"""Every wait after which the server closes a socket, in seconds. See docs/reference/protocol.md."""

FIRST_BYTE = 10
SILENCE = 90
PING = 20
UNRECEIVED = 60
DATABASE = 4
SESSION_CHECK = 5
