"""Answers a failed request: JSON for a program, a friendly page for a person."""

from contextlib import suppress

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from khufu.engine import DealError, RulesError
from khufu.live import metrics, refusals
from khufu.store.errors import StorageError
from khufu.tables.commands import RefusalError
from khufu.web.identity import identify
from khufu.web.render.pages import render

_STATUS = {
    "signed_out": 401,
    "forbidden": 403,
    "locked": 403,
    "removed": 403,
    "ranked": 403,
    "not_found": 404,
    "stale": 409,
    "taken": 409,
    "too_large": 413,
    "too_many": 429,
    "busy": 503,
    "unavailable": 503,
}
_HEADINGS = {
    403: "The way is shut",
    404: "Nothing but sand here",
    429: "Not so fast",
    503: "Back in a moment",
}


def install(app: FastAPI) -> None:
    for kind in (RefusalError, RulesError, DealError, StorageError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _answer)


def _as_refusal(error: Exception) -> RefusalError:
    match error:
        case RefusalError():
            return error
        case StorageError():
            return refusals.unavailable(error)
        case RequestValidationError():
            return refusals.malformed(error.errors())
        case HTTPException(status_code=404):
            return RefusalError("not_found", "There is no page at this address.")
        case HTTPException():
            return RefusalError("malformed", f"{error.detail}.")
    return RefusalError("malformed", str(error))


async def _answer(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(error)
    metrics.REFUSALS.labels(refusal.code).inc()
    status = error.status_code if isinstance(error, HTTPException) else _STATUS.get(refusal.code, 400)
    if request.url.path.startswith("/api/"):
        # A reason may quote what was sent, and that need not be valid Unicode.
        reason = refusal.reason.encode(errors="replace").decode()
        return JSONResponse({"code": refusal.code, "reason": reason}, status)
    viewer = None
    with suppress(StorageError):
        viewer = await request.app.state.services.database.read(identify, request.state.token)
    heading = _HEADINGS.get(status, "That link does not work")
    return render(request, viewer, "error.html", status=status, heading=heading, reason=refusal.reason)
