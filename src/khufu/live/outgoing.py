"""What the server sends over a socket. docs/reference/protocol.md describes each message.

The browser's types are generated from these: run `python -m scripts.browser_types` after a change.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from khufu.engine.messages import Message
from khufu.tables.view_types import BoardView, ChatLineView, ProgressView, TableView


class ViewMessage(TableView):
    type: Literal["view"]
    code: str
    now: int


class BoardMessage(TypedDict):
    type: Literal["board"]
    board: BoardView


class ProgressMessage(TypedDict):
    type: Literal["progress"]
    progress: ProgressView


class ChatMessage(TypedDict):
    type: Literal["chat"]
    history: bool
    lines: list[ChatLineView]


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    here: list[str]


class SelectionMessage(TypedDict):
    type: Literal["selection"]
    member: str
    place: int | None


class NoticeMessage(TypedDict):
    type: Literal["notice"]


class ClosedMessage(TypedDict):
    type: Literal["closed"]
    code: str
    reason: Message | str


class AckMessage(TypedDict):
    type: Literal["ack"]
    id: str


class RefusedMessage(TypedDict):
    """`id` is None if the command's own could not be read."""

    type: Literal["refused"]
    id: str | None
    code: str
    reason: Message | str
    retry_in: NotRequired[int]


class PongMessage(TypedDict):
    type: Literal["pong"]
    now: int


Outgoing = (
    ViewMessage
    | BoardMessage
    | ProgressMessage
    | ChatMessage
    | PresenceMessage
    | SelectionMessage
    | NoticeMessage
    | ClosedMessage
    | AckMessage
    | RefusedMessage
    | PongMessage
)
