"""What a player is told of an admin's act: our sentences in their language, around the admin's words."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from khufu.common.days import HOUR
from khufu.common.refusals import RefusalError
from khufu.engine.messages import Message, Plural, in_turn
from khufu.store.acts import Act, Kind
from khufu.tables.kinds import TableKind

_WHAT_HAPPENED: dict[Kind, Message] = {
    "hide": Message("An admin has hidden one of your messages."),
    "reset_name": Message("An admin has removed your name."),
    "remove_result": Message("An admin has taken your daily result off the leaderboard."),
    "unlist": Message("An admin has taken your rating off the leaderboard."),
    "silence": Message("An admin has stopped you from chatting and from changing your name."),
    "ban": Message("An admin has banned you from playing with others."),
}


class Notice(TypedDict):
    id: str
    undone: bool
    text: Message


def explained(act: Act, now: int, at: TableKind | None = None) -> Message:
    """`at` is the kind of table that the player is at, which a closure needs."""
    sentences = [at.closed_by_admin if at and act.kind == "close" else _WHAT_HAPPENED[act.kind]]
    if act.undone_at is not None:
        return in_turn(*sentences, Message("This has now been undone."))
    if act.until is not None:
        sentences.append(_time_left(act.until - now) if act.until > now else Message("This has now ended."))
    if act.reason:
        # Translators: the reason is in an admin's own words.
        sentences.append(Message("The reason: “{reason}”", reason=act.reason))
    return in_turn(*sentences)


def refusal_for(act: Act, now: int, at: TableKind | None = None) -> RefusalError:
    return RefusalError("forbidden", explained(act, now, at))


def untold_json(acts: Sequence[Act], now: int) -> list[Notice]:
    """The oldest first."""
    return [
        {"id": act.id, "undone": act.undone_at is not None, "text": explained(act, now)}
        for act in reversed(acts)
        if not act.told
    ]


def _time_left(ms: int) -> Message:
    hours = -(-ms // HOUR)
    if hours <= 48:
        return Plural("This ends within {count} hour.", "This ends within {count} hours.", hours)
    return Plural("This ends within {count} day.", "This ends within {count} days.", -(-hours // 24))
