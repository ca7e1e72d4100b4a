"""Puts the web application together."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from khufu.store.database import Database
from khufu.web import error_pages, pages, routes
from khufu.web.addresses import Reach
from khufu.web.assets import Assets
from khufu.web.guard import Guard
from khufu.web.hosting.hall import Hall
from khufu.web.services import Services
from khufu.web.settings import Settings
from khufu.web.thinking import Thinking


def create_app(settings: Settings, database: Database, reach: Reach) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        thinking = Thinking()
        hall = Hall(database, thinking)
        app.state.services = Services(settings, reach, database, thinking, hall)
        try:
            yield
        finally:
            await hall.close()
            await thinking.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    assets = Assets(reload=settings.reload)
    app.state.templates = pages.templates(assets, reload=settings.reload)
    app.add_route("/static/{version}/{name:path}", assets.serve)
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    error_pages.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, public_url=settings.public_url)
    return app
