"""What a search engine asks for, and what an operator's monitor does."""

from secrets import compare_digest

from fastapi import HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import JSONResponse

from khufu.common.refusals import StorageError
from khufu.server.http.dependencies import AppServices
from khufu.server.http.routing import Router
from khufu.server.pages.render import alternates, origin_of

router = Router()

_NO_STORE = {"cache-control": "no-store"}
_ASK_AGAIN = {"Cache-Control": "no-cache"}


@router.page("/robots.txt")
async def robots(request: Request) -> Response:
    """Tells crawlers what to list.

    It disallows no private page, which would hide its `noindex` from a crawler and its preview from a chat.
    """
    lines = [
        "User-agent: *",
        "Disallow: /api/",
        *(f"Allow: {page}$" for page in request.app.state.public_pages),
        f"Sitemap: {origin_of(request)}/sitemap.xml",
    ]
    return PlainTextResponse("\n".join(lines) + "\n", headers=_ASK_AGAIN)


@router.page("/sitemap.xml")
async def sitemap(request: Request) -> Response:
    """Lists the public pages in each language."""
    state = request.app.state
    pages = [
        alternates(origin_of(request) + page, state.languages) for page in request.app.state.public_pages
    ]
    text = state.templates.get_template("site/sitemap.xml").render(pages=pages)
    return Response(text, media_type="application/xml", headers=_ASK_AGAIN)


@router.page("/healthz")
async def health(services: AppServices) -> JSONResponse:
    """Answers `{"status": "ok"}`, or 503 with `{"status": "no database"}`."""
    try:
        await services.database.check()
    except StorageError:
        return JSONResponse({"status": "no database"}, 503, _NO_STORE)
    return JSONResponse({"status": "ok"}, headers=_NO_STORE)


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    """Gives Prometheus its metrics, if it sends `KHUFU_METRICS_TOKEN` as a bearer token."""
    token, sent = request.app.state.settings.metrics_token, request.headers.get("authorization", "")
    if not token or not compare_digest(sent.encode(), f"Bearer {token}".encode()):
        raise HTTPException(404)
    return Response(generate_latest(), headers=_NO_STORE, media_type=CONTENT_TYPE_LATEST)
