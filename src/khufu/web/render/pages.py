"""Renders templates, with what every page needs."""

from typing import Any

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse

from khufu.coach import measured_odds
from khufu.engine import GAMES
from khufu.engine.rules import TAGLINES
from khufu.live.refusals import hours_until
from khufu.locales import own_name
from khufu.services.identity import Viewer
from khufu.services.preferences import Preferences
from khufu.web.http.assets import TEMPLATES, Assets
from khufu.web.http.language import language_in_address, language_of, language_of_browser
from khufu.web.render import charts, formats, game_tiles, indexing, wording


def templates(assets: Assets, *, reload: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=reload,
        finalize=wording.finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        t=wording.t,
        tn=wording.tn,
        direction=formats.direction,
        number=formats.number,
        decimal=formats.decimal,
        percent=formats.percent,
        ordinal=formats.ordinal,
        clock=formats.clock,
        date=formats.date,
        time_of_day=formats.time_of_day,
        weekdays=formats.weekdays,
        static=assets.url,
        games=GAMES,
        odds=measured_odds(),
        taglines=TAGLINES,
        game_picture=game_tiles.game_picture,
        difficulty=game_tiles.difficulty,
        score_bars=charts.score_bars,
        loss_bars=charts.loss_bars,
        day_bars=charts.day_bars,
        rating_line=charts.rating_line,
        moment=formats.moment,
    )
    environment.filters["isolated"] = formats.isolated
    return environment


def origin_of(request: Request) -> str:
    """The address that links to this server start with."""
    return request.app.state.settings.public_url or str(request.base_url).rstrip("/")


def render(
    request: Request,
    viewer: Viewer | None,
    template: str,
    boot: dict[str, Any] | None = None,
    status: int = 200,
    **context: Any,
) -> HTMLResponse:
    """`boot` is what the page's script starts from."""
    personal = {
        "preferences": (viewer.preferences if viewer else Preferences()).model_dump(),
        "username": viewer.username if viewer else None,
        # The service worker keeps anonymous pages, for whoever has the device when they are shown.
        "owner": viewer.owner if viewer and "anonymous" not in request.query_params else None,
        "guest_stays": bool(viewer and viewer.guest_stays),
        "was_signed_out": bool(viewer and viewer.was_signed_out),
    }
    if personal["owner"] and viewer and not all(act.told for act in viewer.acts):
        personal["has_notices"] = True
    assets: Assets = request.app.state.assets
    language = language_of(request)
    is_chosen = (viewer and viewer.preferences.language) or language != language_of_browser(request)
    shared = {
        "languages": [(code, own_name(code)) for code in request.app.state.languages.by_code],
        "chosen_language": language.code if is_chosen else "",
        "release": assets.version,
        "origin": origin_of(request),
        "files": {"graded_deals": assets.url("graded-deals.json"), "levels": assets.url("journey.json")},
        # While the files are being edited, no service worker may keep them.
        "reloading": request.app.state.settings.reload,
        "free_chat": request.app.state.settings.free_chat,
        "public_leaderboards": request.app.state.settings.public_leaderboards,
    }
    context |= {
        "language": language,
        "origin": origin_of(request),
        "path": request.url.path,
        "hours_until": lambda at: hours_until(at, request.app.state.services.clock.now()),
        "policy": request.app.state.settings.policy,
        "reports_waiting": viewer.reports_waiting if viewer and personal["owner"] else None,
    }
    if indexing.is_public(request.url.path, status):
        context |= _addresses(request)
    page = request.app.state.templates.get_template(template).render(
        boot=wording.said(personal | shared | (boot or {}), language), **personal, **context
    )
    return HTMLResponse(page, status, {"Vary": "Accept-Language"})


def _addresses(request: Request) -> dict[str, object]:
    """What a public page tells a search engine."""
    alternates = indexing.alternates(origin_of(request) + request.url.path, request.app.state.languages)
    linked = language_in_address(request)
    canonical = alternates[linked.code if linked else indexing.ANY_LANGUAGE]
    return {"alternates": alternates, "canonical": canonical}
