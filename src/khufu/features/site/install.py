"""What a browser asks for to put Khufu on a home screen, and to play with no connection."""

import json

from fastapi import Request, Response
from fastapi.responses import JSONResponse

from khufu.engine import DAILY_GAMES, DEFAULT_GAME, GAMES
from khufu.engine.messages import Message
from khufu.features.site.kept_pages import KEPT_PAGES
from khufu.locales import locale_of
from khufu.server.http.assets import Assets
from khufu.server.http.dependencies import CurrentViewer
from khufu.server.http.language import language_of
from khufu.server.http.routing import Router
from khufu.server.pages.render import render
from khufu.server.pages.wording import said

router = Router()

_NIGHT_SKY = "#0a1630"
_FOR_A_DAY = {"Cache-Control": "public, max-age=86400"}
_ICONS = {
    "/favicon.ico": "icon-48.png",
    "/apple-touch-icon.png": "icon-192.png",
    "/icon-192.png": "icon-192.png",
    "/icon-512.png": "icon-512.png",
}
_MANIFEST = {
    "id": "/",
    "name": Message("Khufu: Pyramid Solitaire"),
    "short_name": Message("Khufu"),
    "description": Message("Pyramid and Pharaoh Solitaire, alone or with friends."),
    "start_url": "/",
    "display": "standalone",
    "background_color": _NIGHT_SKY,
    "theme_color": _NIGHT_SKY,
    "icons": [
        {"src": f"/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
    # The service worker takes this request, and it never reaches the server.
    "share_target": {
        "action": "/solver",
        "method": "POST",
        "enctype": "multipart/form-data",
        "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
    },
    "shortcuts": [
        {"name": Message("Today"), "url": "/today"},
        *(
            {"name": GAMES[game].title, "url": f"/play/{game}"}
            for game in DAILY_GAMES
            if game != DEFAULT_GAME
        ),
    ],
}


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    """The manifest with which a browser puts Khufu on a home screen."""
    language = language_of(request)
    worded = said(_MANIFEST, language) | {"lang": language.code, "dir": locale_of(language).text_direction}
    headers = _FOR_A_DAY | {"Vary": "Accept-Language, Cookie"}
    return JSONResponse(worded, media_type="application/manifest+json", headers=headers)


async def icon(request: Request) -> Response:
    """An icon. It keeps one address across releases, since a home screen remembers it."""
    assets: Assets = request.app.state.assets
    return Response(assets.content(_ICONS[request.url.path]), media_type="image/png", headers=_FOR_A_DAY)


for _address in _ICONS:
    router.add_api_route(_address, icon)


@router.get("/service-worker.js")
async def service_worker(request: Request, viewer: CurrentViewer) -> Response:
    """The service worker, which is at the root since it controls only the addresses under its own.

    It names the viewer's language, so a browser installs another when that changes, wherever it was chosen.
    """
    assets: Assets = request.app.state.assets
    art = assets.unlinked_files(viewer.preferences.scenery, viewer.preferences.card_back)
    kept = {
        "release": assets.version,
        "language": viewer.language.code,
        "pages": KEPT_PAGES,
        "files": [assets.url(name) for name in art],
    }
    script = f"self.kept = {json.dumps(kept)};\n".encode() + assets.content("service-worker.js")
    return Response(script, media_type="text/javascript", headers={"Cache-Control": "private, no-cache"})


@router.get("/offline")
async def offline(request: Request) -> Response:
    """The page shown in place of one that needs a connection."""
    return render(request, None, "site/offline.html")
