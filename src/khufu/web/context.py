"""What a running server owns, and how a route gets at it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from khufu.live.registry import Hall
from khufu.services.jobs.search_pool import Thinking
from khufu.services.limits import Limits
from khufu.store.database import Database
from khufu.web.addresses import Reach
from khufu.web.settings import Settings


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
