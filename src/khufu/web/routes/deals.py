"""What a device cannot work out by itself when it deals."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from khufu.engine import Rules
from khufu.live.incoming import House
from khufu.services import dealing
from khufu.services.answer_types import DealAnswer, PlayedDealsAnswer
from khufu.store import played_deals
from khufu.tables.model import DealChoice
from khufu.web.http.dependencies import AppServices, CurrentViewer

router = APIRouter(prefix="/api/deals")


class Asked(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str
    house: House = {}
    kind: DealChoice | None = None


@router.post("", response_model=None)
async def choose(asked: Asked, viewer: CurrentViewer, services: AppServices) -> DealAnswer:
    rules = Rules.named(asked.game, **asked.house)
    choice = asked.kind or dealing.choice_of(viewer.preferences, rules)
    if dealing.needs_search(rules, choice):
        await services.limits.spend_search(viewer.player_id, viewer.address)
    deal = await dealing.numbered_deal(services, rules, choice, viewer.player_id)
    assert deal.number
    return {"deal": deal.number, "winnable": choice != "any"}


@router.get("/played", response_model=None)
async def played(game: str, viewer: CurrentViewer, services: AppServices) -> PlayedDealsAnswer:
    numbers = await services.database.read(
        played_deals.numbers_played, viewer.player_id, Rules.named(game).game
    )
    return {"deals": sorted(numbers)}
