"""What friends have lately done with a player's challenges, for Today."""

from sqlalchemy import Connection

from khufu.common import Json
from khufu.common.days import DAY
from khufu.features.challenges import links, queries
from khufu.server.identity import Viewer

_ROWS = 2
_LINKS_LOOKED_AT = 10
_ANSWER_IS_NEWS = 3 * DAY


def for_today(connection: Connection, viewer: Viewer, now: int) -> Json:
    """Games that were sent back and wait to be played come first, and then the latest answers."""
    player_id = viewer.player_id
    waiting = [link for link in links.received_json(connection, player_id, now) if not link["played"]][:_ROWS]
    sent = {link.code: link for link in queries.latest_links(connection, player_id, _LINKS_LOOKED_AT)}
    answered = [
        {**answer._asdict(), "goal": sent[answer.link].rules.winning_score}
        for answer in queries.answers_to(connection, list(sent))
        if answer.ended_at and answer.ended_at > now - _ANSWER_IS_NEWS
    ]
    return {"challenges_waiting": waiting, "challenges_answered": answered[: _ROWS - len(waiting)]}
