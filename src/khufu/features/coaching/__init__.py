"""Hints, verdicts and reviews, and the page that solves any position."""

from khufu.features.coaching import routes, solver_page
from khufu.server.features import Feature

FEATURE = Feature(
    __name__,
    routers=[routes.router, solver_page.router],
    public_pages=["/solver"],
    large_bodies=["/api/coach/"],
)
