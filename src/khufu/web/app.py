"""Puts the web application together."""

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from khufu.live import sweeps
from khufu.live.registry import Hall
from khufu.locales import Languages
from khufu.services.jobs.expiring import housekeeping
from khufu.services.jobs.search_pool import Thinking
from khufu.services.limits import Limits
from khufu.store.bus import Bus
from khufu.store.database import Database
from khufu.web import routes
from khufu.web.addresses import Reach
from khufu.web.context import Services
from khufu.web.http import errors
from khufu.web.http.assets import Assets
from khufu.web.http.bodies import BodyLimits
from khufu.web.http.guard import Guard
from khufu.web.render import pages
from khufu.web.settings import Settings


def create_app(settings: Settings, database: Database, reach: Reach, languages: Languages) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        bus, thinking = _bus(settings.redis_url), Thinking()
        hall = Hall(database, bus, thinking)
        app.state.services = Services(settings, reach, database, Limits(settings.redis_url), thinking, hall)
        sweeps.start(hall, database, bus)
        try:
            async with housekeeping(database, in_use=hall.tables):
                yield
        finally:
            await hall.close()
            thinking.close()
            await bus.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    assets = Assets(languages, reload=settings.reload)
    app.state.languages = languages
    app.state.templates = pages.templates(assets, reload=settings.reload)
    app.add_route("/static/{version}/{name:path}", assets.serve)
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router)
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(BodyLimits)
    app.add_middleware(Guard, public_url=settings.public_url)
    return app


def _bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return Bus()
    # Only the cluster extra installs Redis's client.
    from khufu.store.redis_bus import RedisBus

    return RedisBus(redis_url)
