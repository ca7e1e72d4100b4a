"""How a table, or anything around it, says no."""

from typing import Literal

from khufu.engine import Message

RefusalCode = Literal[
    "bad_settings",
    "busy",
    "countdown",
    "forbidden",
    "game_over",
    "illegal",
    "locked",
    "malformed",
    "no_deal",
    "no_players",
    "no_round",
    "no_such_member",
    "not_allowed",
    "not_found",
    "not_host",
    "not_member",
    "not_over",
    "not_playing",
    "not_your_turn",
    "ranked",
    "removed",
    "round_too_long",
    "signed_out",
    "stale",
    "table_crowded",
    "table_full",
    "taken",
    "time_up",
    "too_large",
    "too_many",
    "unavailable",
    "unconfirmed",
    "wrong_code",
    "wrong_password",
]


class RefusalError(Exception):
    """`code` is for programs and `reason` for players. `retry_in` asks a client to send the same again.

    `field` names the part of an HTTP request's body that is at fault, so that a form can point to it.
    """

    def __init__(
        self, code: RefusalCode, reason: Message, retry_in: int | None = None, *, field: str | None = None
    ) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason
        self.retry_in = retry_in
        self.field = field
