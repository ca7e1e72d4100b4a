"""Events: one host, up to 500 players, and the leaders on a big screen."""

from khufu.features.events import commands, hosting, queries, routes
from khufu.server.features import Feature, Panel
from khufu.tables.kinds.event.standings import PlacesMessage

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    tables=hosting.EventHandler(),
    commands=commands.ALL,
    messages=[PlacesMessage],
    panels=[
        Panel("race", "ways", "events/panel.html"),
        Panel(
            "race",
            "history",
            "events/listed.html",
            lambda connection, viewer, _: {"events": queries.attended_by(connection, viewer.player_id)},
        ),
    ],
)
