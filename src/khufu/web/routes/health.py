"""For whoever operates the server."""

from secrets import compare_digest

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.responses import JSONResponse

from khufu.store.errors import StorageError
from khufu.web.http.dependencies import AppServices

router = APIRouter()

_NO_STORE = {"cache-control": "no-store"}


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: AppServices) -> JSONResponse:
    try:
        await services.database.check()
    except StorageError:
        return JSONResponse({"status": "no database"}, 503, _NO_STORE)
    return JSONResponse({"status": "ok"}, headers=_NO_STORE)


@router.get("/metrics")
async def metrics(request: Request) -> Response:
    token, sent = request.app.state.settings.metrics_token, request.headers.get("authorization", "")
    if not token or not compare_digest(sent.encode(), f"Bearer {token}".encode()):
        raise HTTPException(404)
    return Response(generate_latest(), headers=_NO_STORE, media_type=CONTENT_TYPE_LATEST)
