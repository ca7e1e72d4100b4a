"""Tables that friends join by a link."""

from khufu.features.friends import routes
from khufu.server.features import Feature, Panel

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    tables=routes.FriendsHandler(),
    panels=[Panel("race", "head", "friends/panel.html")],
)
