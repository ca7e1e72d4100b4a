"""The pages around the game: rules, preferences, About and Privacy, and what browsers and robots ask for."""

from khufu.engine import GAMES
from khufu.features.site import install, kept_pages, pages, robots
from khufu.server.features import Feature

FEATURE = Feature(
    __name__,
    routers=[pages.router, install.router, robots.router],
    public_pages=["/rules", *(f"/rules/{game}" for game in GAMES), "/about", "/privacy"],
    middleware=kept_pages.SharedPages,
)
