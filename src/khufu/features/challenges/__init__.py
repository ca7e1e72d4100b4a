"""Beat my result: a link to a finished board, and the races against it. A link is a recording."""

from khufu.features.challenges import links, news, routes
from khufu.features.challenges.links import SharedBoard, linked, race_board
from khufu.features.challenges.queries import answers_to
from khufu.server.features import Feature, Panel

__all__ = ["FEATURE", "SharedBoard", "answers_to", "linked", "race_board"]

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    tables=links.ChallengeHandler(),
    panels=[
        Panel("today", "friends", "challenges/today.html", news.for_today),
        Panel(
            "race",
            "news",
            "challenges/received.html",
            lambda connection, viewer, now: {
                "received": links.received_json(connection, viewer.player_id, now)
            },
        ),
        Panel(
            "race",
            "lists",
            "challenges/sent.html",
            lambda connection, viewer, now: {"sent": links.sent_json(connection, viewer.player_id, now)},
        ),
    ],
)
