"""Hints, verdicts and reviews, and the page that solves any position."""

from khufu.features.coaching import routes, screenshots, solver_page
from khufu.server.features import Feature

FEATURE = Feature(
    __name__,
    routers=[routes.router, solver_page.router, screenshots.router],
    public_pages=["/solver"],
    large_bodies=["/api/coach/"],
    file_bodies=[screenshots.ADDRESS],
)
