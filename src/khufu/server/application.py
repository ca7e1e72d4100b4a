"""Puts the web application together from its features."""

from fastapi import Depends, FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from khufu.common.clock import Clock
from khufu.locales import Languages
from khufu.server.features import Features
from khufu.server.http import errors
from khufu.server.http.assets import Assets
from khufu.server.http.guard import BodyLimits, Guard
from khufu.server.http.language import settle_language
from khufu.server.http.turnstile import OneAtATime, Turnstile
from khufu.server.pages import render
from khufu.server.settings import Settings
from khufu.server.tables import routes


def create_app(
    features: Features,
    settings: Settings,
    clock: Clock,
    languages: Languages,
    lifespan: Lifespan[FastAPI] | None = None,
) -> FastAPI:
    app = FastAPI(lifespan=lifespan, openapi_url=None, dependencies=[Depends(settle_language)])
    assets = Assets(languages, reload=settings.reload)
    app.state.settings = settings
    app.state.assets = assets
    app.state.turnstile = Turnstile()
    app.state.languages = languages
    app.state.public_pages = features.public_pages
    app.state.templates = render.templates(
        assets, [each.package for each in features.each], reload=settings.reload
    )
    app.add_route("/static/{name}", assets.serve)
    app.include_router(routes.router, tags=["tables"])
    for feature in features.each:
        for router in feature.routers:
            app.include_router(router, tags=[feature.name])
        if feature.middleware:
            app.add_middleware(feature.middleware)
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    large = tuple(start for feature in features.each for start in feature.large_bodies)
    files = {path for feature in features.each for path in feature.file_bodies}
    app.add_middleware(BodyLimits, clock=clock, large=large, files=files)
    app.add_middleware(Guard, public_url=settings.public_url, release=assets.version)
    app.add_middleware(OneAtATime, turnstile=app.state.turnstile)
    return app
