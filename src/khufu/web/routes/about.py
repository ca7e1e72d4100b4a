"""The pages that say what this is, who runs it, and what it stores."""

from fastapi import APIRouter, Request, Response

from khufu.version import VERSION
from khufu.web.http.dependencies import CurrentViewer
from khufu.web.render.pages import render

router = APIRouter()


@router.api_route("/about", methods=["GET", "HEAD"])
async def about(request: Request, viewer: CurrentViewer) -> Response:
    return render(request, viewer, "about.html", version=VERSION, settings=request.app.state.settings)


@router.api_route("/privacy", methods=["GET", "HEAD"])
async def privacy(request: Request, viewer: CurrentViewer) -> Response:
    return render(request, viewer, "privacy.html", settings=request.app.state.settings)
