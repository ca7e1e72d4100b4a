"""Runs the application on a listening socket."""

import gc
import logging
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import uvicorn
from fastapi import FastAPI

from khufu.common import timeouts
from khufu.common.clock import Clock
from khufu.common.limits import LARGEST_MESSAGE
from khufu.locales import Languages
from khufu.server import listening
from khufu.server.application import create_app
from khufu.server.features import Features
from khufu.server.http.watchdog import Watchdog
from khufu.server.lifetime import running
from khufu.server.recent_errors import RECENT_ERRORS
from khufu.server.services import SecretDeals
from khufu.server.settings import Settings, unknown_variables
from khufu.store.database import Database

# Anyone could fill the log with these.
_CLIENTS_FAULTS = ("Invalid UTF-8", "Invalid HTTP request", "Unsupported upgrade")
_COLLECTIONS_BETWEEN_FULL_ONES = 100


@dataclass(frozen=True)
class Surroundings:
    """What a server is handed. Tests hand in their own."""

    clock: Clock = field(default_factory=Clock)
    secret_deals: SecretDeals = field(default_factory=SecretDeals)
    languages: Languages = field(default_factory=Languages)


def run(
    features: Features,
    settings: Settings,
    listener: socket.socket,
    on_ready: Callable[[listening.Reach], None],
    surroundings: Surroundings,
) -> None:
    """`on_ready` is told where to open it. Raises `StorageError` if the database cannot be opened."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger().addHandler(RECENT_ERRORS)
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not str(record.msg).startswith(_CLIENTS_FAULTS)
    )
    for name in unknown_variables():
        logging.getLogger("khufu").warning("%s is not a setting, and is ignored.", name)
    if settings.refused_words and not settings.policy.refused_words:
        logging.getLogger("khufu").warning("%s has no words, so no name is refused.", settings.refused_words)
    listening.allow_many_connections()
    # A full collection stops every table for 0.2 s in an event of 500. By default, four times a minute.
    gc.set_threshold(*gc.get_threshold()[:2], _COLLECTIONS_BETWEEN_FULL_ONES)
    clock, watchdog = surroundings.clock, Watchdog(surroundings.clock)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(
            features, database, settings.redis_url, clock, surroundings.secret_deals, settings.policy
        ) as services:
            services.background.every(1, watchdog.sweep)
            app.state.services = services
            app.state.reach = listening.reach_of(listener, settings.public_url)
            # What exists by now lasts, so no full collection need go through it.
            gc.freeze()
            on_ready(app.state.reach)
            yield

    config = uvicorn.Config(
        create_app(features, settings, clock, surroundings.languages, lifespan),
        http=watchdog.protocol,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=timeouts.PING,
        ws_ping_timeout=timeouts.PING,
        # Compression doubles the memory of a connection, and messages are small.
        ws_per_message_deflate=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        # An access log would hold tables' links.
        access_log=False,
        log_config=None,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    database = Database.open(settings.database_url, clock)
    # uvicorn raises the signal again once it has stopped, which would end the process with the database open.
    signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        uvicorn.Server(config).run([listener])
    finally:
        database.close()
