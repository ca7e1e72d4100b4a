"""Circles: a standing table behind one link, whose members compare their daily deals."""

from khufu.features.circles import queries, routes, standings
from khufu.features.circles.membership import names_in
from khufu.server.features import Feature, Panel, PersonalData
from khufu.store import schema

__all__ = ["FEATURE", "names_in"]

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    panels=[
        Panel("today", "friends", "circles/today.html", standings.for_panel),
        Panel("race", "ways", "circles/panel.html", standings.for_panel),
    ],
    # A circle expires with its last member, since an abandoned guest is deleted like any other player.
    personal_data=PersonalData(
        columns=[schema.circles.c.maker_id, schema.circle_members.c.player_id],
        at_sign_in=queries.merge,
        in_download=queries.download,
        on_deletion=queries.erase,
    ),
)
