"""What a search engine asks for."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from khufu.web.render.indexing import PUBLIC_PAGES, alternates
from khufu.web.render.pages import origin_of

router = APIRouter()

_ASK_AGAIN = {"Cache-Control": "no-cache"}


@router.api_route("/robots.txt", methods=["GET", "HEAD"])
async def robots(request: Request) -> Response:
    """To disallow a private page would hide its `noindex` from a crawler, and its preview from a chat."""
    lines = [
        "User-agent: *",
        "Disallow: /api/",
        *(f"Allow: {page}$" for page in PUBLIC_PAGES),
        f"Sitemap: {origin_of(request)}/sitemap.xml",
    ]
    return PlainTextResponse("\n".join(lines) + "\n", headers=_ASK_AGAIN)


@router.api_route("/sitemap.xml", methods=["GET", "HEAD"])
async def sitemap(request: Request) -> Response:
    state = request.app.state
    pages = [alternates(origin_of(request) + page, state.languages) for page in PUBLIC_PAGES]
    text = state.templates.get_template("sitemap.xml").render(pages=pages)
    return Response(text, media_type="application/xml", headers=_ASK_AGAIN)
