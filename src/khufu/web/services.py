"""What a running server owns, and how a route gets at it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from khufu.store.database import Database
from khufu.web.addresses import Reach
from khufu.web.hosting.hall import Hall
from khufu.web.limits import Limits
from khufu.web.settings import Settings
from khufu.web.thinking import Thinking


@dataclass(frozen=True)
class Services:
    settings: Settings
    reach: Reach
    database: Database
    limits: Limits
    thinking: Thinking
    hall: Hall


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]
