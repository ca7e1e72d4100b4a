"""The Journey and runs: their pages, and the results that other clients send whole."""

from khufu.features.journey import routes
from khufu.server.features import Feature

FEATURE = Feature(__name__, routers=[routes.router], public_pages=["/journey"], large_bodies=["/api/runs"])
