"""Starts games and tables, and looks back at their rounds."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection

from khufu.engine import DEFAULT_GAME, GAMES, Deal, Rules
from khufu.live import codes, refusals
from khufu.live.audience import view_message
from khufu.live.incoming import House
from khufu.live.roster import Roster
from khufu.services import dealing, limits
from khufu.services.opening import Stored, in_progress, stored_game
from khufu.store import logs, shelves
from khufu.tables.commands import OpenSolo, OpenTable, RefusalError
from khufu.tables.model import SOLO_MEMBER, Settings
from khufu.tables.seating import check_admission
from khufu.tables.views import Json, members_view, recap_view, round_view
from khufu.web.context import AppServices
from khufu.web.identity import CurrentViewer
from khufu.web.routes.play import invitation

router = APIRouter(prefix="/api")

_SET_ASIDE_LISTED = 12


class NewTable(BaseModel):
    model_config = ConfigDict(strict=True)

    game: str = DEFAULT_GAME
    house: House = {}

    @property
    def rules(self) -> Rules:
        return Rules.named(self.game, **self.house)


class NewGame(NewTable):
    deal: int | Annotated[str, Field(max_length=4000)] | None = None


@router.post("/games")
async def start_game(request: Request, asked: NewGame, viewer: CurrentViewer, services: AppServices) -> Json:
    await services.limits.spend(limits.NEW_GAMES, services.limits.address_of(request))
    if asked.deal is None:
        deal = await dealing.numbered_deal(
            services, asked.rules, viewer.preferences.deals, player_id=viewer.player_id
        )
    else:
        deal = Deal.parse(str(asked.deal))
    live = await services.hall.open(codes.solo(), OpenSolo(asked.rules, deal), viewer.player_id)
    await services.hall.keep_newest(viewer.player_id)
    return view_message(live.code, live.table, SOLO_MEMBER, live.audience.roster.names(live.table))


@router.get("/games/unfinished")
async def unfinished_games(viewer: CurrentViewer, services: AppServices) -> Json:
    def read(connection: Connection) -> list[Stored | None]:
        current = [
            item.code for item in shelves.current_games(connection, viewer.player_id) if item.shelf in GAMES
        ]
        set_aside = shelves.set_aside_games(connection, viewer.player_id, _SET_ASIDE_LISTED)
        return [stored_game(connection, code) for code in current + set_aside]

    games = [game for game in await services.database.read(read) if game and in_progress(game)]
    games.sort(key=lambda game: -game.round.boards[SOLO_MEMBER].acted_at)
    return {"games": [_summary(game) for game in games]}


@router.post("/tables")
async def start_table(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: NewTable | None = None
) -> Json:
    await services.limits.spend(limits.NEW_TABLES, services.limits.address_of(request))
    settings = Settings((asked or NewTable()).rules)
    live = await services.hall.open(codes.invitation(), OpenTable(settings), viewer.player_id)
    return {"code": live.code, "url": invitation(request, services, live.code)[0]}


@router.get("/tables/{typed_code}/rounds/{number}")
async def past_round(
    typed_code: str,
    number: Annotated[int, Path(ge=1, lt=2**31)],
    viewer: CurrentViewer,
    services: AppServices,
) -> Json:
    code = codes.as_stored(typed_code)
    latest = await services.database.read(logs.load, code) if code else None
    if code is None or latest is None:
        raise refusals.not_found()
    roster = Roster(latest.people)
    then = await services.database.read(logs.load_round, code, number)
    round_ = then.table.round if then else None
    played = [member for member in roster.members_of(viewer.player_id) if round_ and member in round_.players]
    if not played:
        # Whoever played a round keeps it, even if they have since been locked out of the table.
        check_admission(latest.table, roster.member_of(viewer.player_id, latest.table))
    if then is None or round_ is None:
        raise RefusalError("not_found", "This table has no such round.")
    names = roster.names(then.table)
    recap = recap_view(round_, names)
    if recap is None:
        raise RefusalError("ranked", "A ranked round can be replayed once it has ended.")
    view = round_view(round_, played[0] if played else None, names)
    return {"round": view | {"recap": recap}, "members": members_view(then.table, names)}


def _summary(game: Stored) -> dict[str, Any]:
    rules = game.round.rules
    return {
        "code": game.code,
        "game": rules.game,
        "name": rules.name,
        "house": rules.house_rules,
        "deal": game.round.deal.number,
        "score": game.round.boards[SOLO_MEMBER].position.score,
        "goal": rules.winning_score,
        "current": not game.round.set_aside,
    }
