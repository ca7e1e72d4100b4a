"""Renders templates, with what every page needs."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse

from khufu.coach import measured_odds
from khufu.coach.dealing.journey import SIDE
from khufu.common.refusals import hours_until
from khufu.engine import GAMES
from khufu.engine.rules import TAGLINES, VARIANTS
from khufu.locales import Languages, own_name
from khufu.server.http.assets import Assets
from khufu.server.http.framing import is_embedded
from khufu.server.http.language import language_in_address, language_of, language_of_browser
from khufu.server.identity import Viewer
from khufu.server.pages import charts, formats, game_tiles, wording
from khufu.server.preferences import Preferences
from khufu.tables.kinds import KINDS

ANY_LANGUAGE = "x-default"


def templates(assets: Assets, packages: Sequence[str], *, reload: bool) -> Environment:
    """Those that every page shares go by their own names, and a feature's by `NAME/FILE`."""
    folders = {
        package.rpartition(".")[2]: FileSystemLoader(str(files(package) / "templates"))
        for package in packages
    }
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("khufu"), PrefixLoader(folders)]),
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
        kinds=KINDS,
        odds=measured_odds(),
        taglines=TAGLINES,
        variants=VARIANTS,
        side_levels_after=SIDE,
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
    preferences: Preferences | None = None,
    **context: Any,
) -> HTMLResponse:
    """`boot` is what the page's script starts from. `preferences` are for a page that has no viewer."""
    personal = {
        "preferences": (viewer.preferences if viewer else preferences or Preferences()).model_dump(),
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
        "files": {
            "graded_deals": {game: assets.url(f"deals-{game}.json") for game in GAMES},
            "levels": assets.url("journey.json"),
            "search": assets.url("search.js"),
            "puzzles": assets.url(f"puzzles-{language.code}.json"),
        },
        # While the files are being edited, no service worker may keep them.
        "reloading": request.app.state.settings.reload,
        "free_chat": request.app.state.settings.free_chat,
        "public_leaderboards": request.app.state.settings.public_leaderboards,
        "embedding": request.app.state.settings.embedding,
        "embedded": is_embedded(request),
    }
    context |= {
        "language": language,
        "origin": origin_of(request),
        "path": request.url.path,
        "hours_until": lambda at: hours_until(at, request.app.state.services.clock.now()),
        "policy": request.app.state.settings.policy,
        **(viewer.about if viewer and personal["owner"] else {}),
    }
    if is_public(request, status):
        context |= _addresses(request)
    page = request.app.state.templates.get_template(template).render(
        boot=wording.said(personal | shared | (boot or {}), language), **personal, **context
    )
    return HTMLResponse(page, status, {"Vary": "Accept-Language"})


def _addresses(request: Request) -> dict[str, object]:
    """What a public page tells a search engine."""
    by_language = alternates(origin_of(request) + request.url.path, request.app.state.languages)
    linked = language_in_address(request)
    canonical = by_language[linked.code if linked else ANY_LANGUAGE]
    return {"alternates": by_language, "canonical": canonical}


def is_public(connection: HTTPConnection, status: int) -> bool:
    """Whether a search engine may list the page."""
    return status == 200 and connection.scope["path"] in connection.app.state.public_pages


def alternates(address: str, languages: Languages) -> dict[str, str]:
    """A page's addresses by `hreflang`. The bare one follows the visitor's browser."""
    return {ANY_LANGUAGE: address} | {code: f"{address}?lang={code}" for code in languages.by_code}
