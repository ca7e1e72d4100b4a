"""Runs the application on a listening socket."""

import logging
import signal
import socket
from collections.abc import Callable

import uvicorn

from khufu.locales import Languages
from khufu.services.limits import LARGEST_MESSAGE
from khufu.store.database import Database
from khufu.web import memory
from khufu.web.addresses import Reach
from khufu.web.app import create_app
from khufu.web.settings import Settings
from khufu.web.wire import Wire

# Anyone could fill the log with these.
_CLIENTS_FAULTS = ("Invalid UTF-8", "Invalid HTTP request", "Unsupported upgrade")


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            memory.put_off_full_collections()
            self._on_ready()


def run(
    settings: Settings,
    database: Database,
    listener: socket.socket,
    reach: Reach,
    on_ready: Callable[[], None],
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("uvicorn.error").addFilter(
        lambda record: not str(record.msg).startswith(_CLIENTS_FAULTS)
    )
    config = uvicorn.Config(
        create_app(settings, database, reach, Languages()),
        ws=Wire,
        ws_max_size=LARGEST_MESSAGE,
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
    # uvicorn raises the signal again once it has stopped, which would end the process with the database open.
    signal.signal(signal.SIGTERM, lambda *_: None)
    _Server(config, on_ready).run([listener])
