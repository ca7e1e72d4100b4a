"""Tables that friends join by a link."""

from khufu.features.friends import routes
from khufu.features.friends.routes import new_table
from khufu.server.features import Feature, Panel

__all__ = ["FEATURE", "new_table"]

FEATURE = Feature(
    __name__,
    routers=[routes.router],
    tables=routes.FriendsHandler(),
    panels=[Panel("race", "head", "friends/panel.html")],
)
