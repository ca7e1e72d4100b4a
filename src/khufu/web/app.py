"""Puts the web application together."""

import pkgutil
from importlib import import_module

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Lifespan

from khufu.clock import Clock
from khufu.locales import Languages
from khufu.web import routes
from khufu.web.http import errors
from khufu.web.http.admin_gate import AdminGate
from khufu.web.http.assets import Assets
from khufu.web.http.bodies import BodyLimits
from khufu.web.http.guard import Guard
from khufu.web.render import pages
from khufu.web.settings import Settings


def create_app(
    settings: Settings, clock: Clock, languages: Languages, lifespan: Lifespan[FastAPI] | None = None
) -> FastAPI:
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    assets = Assets(languages, reload=settings.reload)
    app.state.settings = settings
    app.state.assets = assets
    app.state.languages = languages
    app.state.templates = pages.templates(assets, reload=settings.reload)
    app.add_route("/static/{name}", assets.serve)
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    errors.install(app)
    app.add_middleware(AdminGate)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(BodyLimits, clock=clock)
    app.add_middleware(Guard, public_url=settings.public_url, release=assets.version)
    return app
