"""Answers a failed request: JSON for a program, a friendly page for a person."""

from contextlib import suppress

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, Response

from khufu.common import metrics, refusals
from khufu.common.refusals import RefusalCode, RefusalError, StorageError
from khufu.engine import DEFAULT_GAME, GAMES, DealError, Message, RulesError, message_of
from khufu.server.http.dependencies import viewer_of
from khufu.server.http.language import language_of
from khufu.server.pages.render import render

STATUS: dict[RefusalCode, int] = {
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
    "unconfirmed": 504,
}
_HEADINGS = {
    403: Message("The way is shut"),
    404: Message("Nothing but sand here"),
    429: Message("Not so fast"),
    503: Message("Back in a moment"),
}
_NO_PAGE = Message("There is no page at this address.")


def install(app: FastAPI) -> None:
    for kind in (RefusalError, RulesError, DealError, StorageError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, answer)
    app.add_exception_handler(ClientDisconnect, _answer_nobody)


async def _answer_nobody(_request: Request, _error: Exception) -> Response:
    return Response(status_code=400)


def refused(connection: HTTPConnection, refusal: RefusalError, status: int | None = None) -> JSONResponse:
    # A reason may quote what was sent, and that need not be valid Unicode.
    reason = language_of(connection).say(refusal.reason).encode(errors="replace").decode()
    body = {"code": refusal.code, "reason": reason} | ({"field": refusal.field} if refusal.field else {})
    return JSONResponse(body, status or STATUS.get(refusal.code, 400))


def _as_refusal(error: Exception) -> RefusalError:
    match error:
        case RulesError() | DealError():
            return RefusalError("malformed", message_of(error))
        case RequestValidationError():
            reason = refusals.malformed(error.errors()).reason
            return RefusalError("malformed", reason, field=_field_at_fault(error))
        case HTTPException(status_code=404):
            return RefusalError("not_found", _NO_PAGE)
        case HTTPException(status_code=405):
            return RefusalError("malformed", Message("This address does not take that method."))
        case HTTPException():
            return RefusalError("malformed", Message("The request could not be read."))
    return refusals.for_failure(error)


def _field_at_fault(error: RequestValidationError) -> str | None:
    match error.errors()[0]["loc"]:
        case ("body", str(field), *_) if field.isidentifier():
            return field[:40]
    return None


def _in_plain_words(request: Request, error: Exception, refusal: RefusalError) -> Message:
    """A program is told which of its parameters was wrong. A person only followed a link."""
    if isinstance(error, RequestValidationError | HTTPException):
        return _NO_PAGE
    if not isinstance(error, RulesError):
        return refusal.reason
    game = request.path_params.get("game") or request.query_params.get("game") or DEFAULT_GAME
    if game not in GAMES:
        return refusals.no_such_game().reason
    return Message("It asks for house rules that {game} cannot be played with.", game=GAMES[game].title)


async def answer(request: Request, error: Exception) -> Response:
    refusal = _as_refusal(error)
    metrics.REFUSALS.labels(refusal.code).inc()
    status = error.status_code if isinstance(error, HTTPException) else STATUS.get(refusal.code, 400)
    if request.url.path.startswith("/api/"):
        return refused(request, refusal, status)
    viewer = None
    if refusal.code != "unavailable":
        with suppress(StorageError):
            viewer = await viewer_of(request)
    heading = _HEADINGS.get(status) or Message("That link does not work")
    reason = _in_plain_words(request, error, refusal)
    return render(request, viewer, "error.html", status=status, heading=heading, reason=reason)
