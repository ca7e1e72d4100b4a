"""Today: one page with what is new for a player, and the best thing for them to play next."""

from khufu.features.today import routes
from khufu.server.features import Feature

FEATURE = Feature(__name__, routers=[routes.router], public_pages=["/today"])
