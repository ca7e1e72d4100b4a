"""Every wait after which the server closes a socket, in seconds. docs/protocol.md explains each."""

FIRST_BYTE = 10
SILENCE = 90
PING = 20
UNRECEIVED = 60
DATABASE = 4
SESSION_CHECK = 5
