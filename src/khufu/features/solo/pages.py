"""The play screen, and what it comes with. The device decides which game to open."""

from collections.abc import Iterator
from typing import get_args

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from khufu.coach.dealing.journey import CHAPTERS
from khufu.common import Json, asked, codes, refusals
from khufu.common.refusals import RefusalError
from khufu.engine import DEFAULT_GAME, GAMES, Deal, Message, Rules
from khufu.features.solo import current_games, records, tries
from khufu.features.solo.games import log_of, stays_on_server
from khufu.features.solo.tries import find_level
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.framing import is_embedded
from khufu.server.http.language import language_in_address
from khufu.server.http.routing import Router
from khufu.server.identity import Viewer
from khufu.server.pages.render import render
from khufu.server.preferences import Preferences, Theme
from khufu.server.services import Services
from khufu.store import logs
from khufu.tables.log.device_types import GameLog
from khufu.tables.model import level_key, run_key
from khufu.tables.results import deal_key
from khufu.tables.views import rules_view

router = Router()

_ATTEMPTS_SENT = 3


@router.page("/")
async def home(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    """The play screen, with the game that you played last. If that has ended, it leads to `/today`."""
    boot = await boot_for_game(services, viewer, None)
    boot["has_played"] = await services.database.read(current_games.has_played, viewer.player_id)
    return render(request, viewer, "solo/play.html", boot)


@router.page("/play/{game}")
async def play(request: Request, game: str, viewer: CurrentViewer, services: AppServices) -> Response:
    """The play screen for one game. The query may give a `deal`, house rules, or a code to `resume`."""
    _, deal = _linked(request, game)
    if redirect := _to_plain_deal(request, deal):
        return redirect
    boot = await boot_for_game(services, viewer, game, deal, request.query_params.get("resume"))
    return render(request, viewer, "solo/play.html", boot)


@router.page("/embed/{game}")
async def embed(request: Request, game: str) -> Response:
    """The play screen alone, for a frame on any site. It knows no player, and sets no cookie.

    The query may give a `deal`, house rules, a `theme` and a `lang`.
    """
    if not is_embedded(request):
        raise HTTPException(404)
    rules, deal = _linked(request, game)
    theme = request.query_params.get("theme") or Preferences().theme
    if theme not in get_args(Theme):
        reason = Message("The theme must be one of these: {names}.", names=", ".join(get_args(Theme)))
        raise RefusalError("malformed", reason)
    if request.query_params.get("lang") and not language_in_address(request):
        names = ", ".join(request.app.state.languages.by_code)
        raise RefusalError("malformed", Message("The language must be one of these: {names}.", names=names))
    if redirect := _to_plain_deal(request, deal):
        return redirect
    # As preferences, the address's house rules hold for later deals too.
    chosen = Preferences.model_validate({"theme": theme, "house_rules": {game: dict(rules.house_rules)}})
    boot = {"games": catalogue(), "rules": {"game": game, "house": rules.house_rules}, "logs": []}
    return render(request, None, "solo/play.html", boot, preferences=chosen)


def _linked(request: Request, game: str) -> tuple[Rules, Deal | None]:
    if game not in GAMES:
        raise refusals.no_such_game()
    query = request.query_params
    deal = Deal.parse(query["deal"], game) if query.get("deal") else None
    return asked.rules_in(game, query), deal


def _to_plain_deal(request: Request, deal: Deal | None) -> Response | None:
    """The page itself reads only the plain ways of writing a deal."""
    if not deal or request.query_params["deal"] in (str(deal.number), str(deal), "".join(deal.codes)):
        return None
    plain = request.url.include_query_params(deal=deal.number or "".join(deal.codes))
    return RedirectResponse(f"{plain.path}?{plain.query}")


async def boot_for_game(
    services: Services, viewer: Viewer, game: str | None, deal: Deal | None = None, resume: str | None = None
) -> Json:
    """`game`, `deal` and the code to `resume` are what the link asked for, if it did."""
    player_id = viewer.player_id

    def read(connection: Connection) -> Json:
        current = _current_games(connection, player_id)
        shown = game or (current[0].current_key if current else DEFAULT_GAME)
        wanted = [item.code for item in current if item.current_key == shown][:1]
        if deal:
            wanted += current_games.set_aside_games(
                connection, player_id, _ATTEMPTS_SENT, deal_key=deal_key(deal)
            )
        return _boot(connection, services, player_id, GAMES[shown], [*wanted, resume], newcomer=not current)

    return await services.database.read(read)


async def boot_for_try(services: Services, viewer: Viewer, at: Rules | int | str | None) -> Json:
    """`at` is the rules of a run for points, a number of the Journey, or the day of a daily level.

    For None, or a level that there is not, it has the usual game's rules and no try.
    """
    player_id = viewer.player_id

    def read(connection: Connection) -> Json:
        rules, wanted = GAMES[DEFAULT_GAME], []
        if isinstance(at, Rules):
            rules, wanted = at, tries.under_way(connection, player_id, run_key(at))
        elif at is not None and (level := find_level(connection, at)):
            rules, wanted = level.rules, tries.under_way(connection, player_id, level_key(at))
        newcomer = not _current_games(connection, player_id)
        return _boot(connection, services, player_id, rules, [*wanted[:1]], newcomer=newcomer)

    return await services.database.read(read)


def catalogue() -> Json:
    """Every game, since the page changes between them without the server."""
    return {game: rules_view(rules) for game, rules in GAMES.items()}


def _boot(
    connection: Connection,
    services: Services,
    player_id: str,
    rules: Rules,
    wanted: list[str | None],
    *,
    newcomer: bool,
) -> Json:
    """`logs` are those that the device may be about to open, so that it need not ask for them."""
    now = services.clock.now()
    return {
        "games": catalogue(),
        "rules": {"game": rules.game, "house": rules.house_rules},
        "logs": list(_own_logs(connection, player_id, wanted, now)),
        "newcomer": newcomer,
        "now": now,
        "records": records.records_of(connection, player_id, now),
        "chapters": [chapter._asdict() for chapter in CHAPTERS],
    }


def _current_games(connection: Connection, player_id: str) -> list[current_games.CurrentGame]:
    return [item for item in current_games.current_games(connection, player_id) if item.current_key in GAMES]


def _own_logs(
    connection: Connection, player_id: str, wanted: list[str | None], now: int
) -> Iterator[GameLog]:
    for code in dict.fromkeys(code for code in wanted if code and codes.as_stored(code) == code):
        loaded = logs.load(connection, code)
        round_ = loaded.table.round if loaded and loaded.is_only_for(player_id) else None
        if loaded and round_ and not stays_on_server(round_, now):
            yield log_of(connection, code, loaded, now)
