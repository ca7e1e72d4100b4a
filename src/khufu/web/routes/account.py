"""The account's pages, and what its owner can do with it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection

from khufu.services.accounts import download, passwords, recovery, seats
from khufu.services.accounts.passwords import SHORTEST_PASSWORD
from khufu.services.limits import Limit
from khufu.store import accounts, erasing
from khufu.tables.commands import RefusalError
from khufu.tables.views import Json
from khufu.web.accounts import attempts
from khufu.web.accounts.entering import ThisEntrance, replace_secrets
from khufu.web.context import AppServices, Services
from khufu.web.http import cookies
from khufu.web.identity import CurrentViewer, Viewer
from khufu.web.render.pages import render

router = APIRouter()

_DOWNLOADS = Limit("downloads", "10/hour", "You have downloaded your data ten times. Try again in an hour.")


class SignOut(BaseModel):
    model_config = ConfigDict(strict=True)

    everywhere: bool = False


class Confirmation(BaseModel):
    model_config = ConfigDict(strict=True)

    password: passwords.Password


class PasswordChange(Confirmation):
    new_password: passwords.NewPassword


@router.api_route("/account", methods=["GET", "HEAD"])
async def account_page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    account = await services.database.read(accounts.of_player, viewer.player_id)
    if account is None:
        returning = attempts.KNOWN_BROWSER in request.cookies
        return render(request, viewer, "account/enter.html", returning=returning, shortest=SHORTEST_PASSWORD)
    sessions = await services.database.read(accounts.count_sessions, viewer.player_id)
    return render(
        request,
        viewer,
        "account/manage.html",
        created_at=account.created_at,
        sessions=sessions,
        shortest=SHORTEST_PASSWORD,
    )


@router.api_route("/account/recover", methods=["GET", "HEAD"])
async def recovery_page(request: Request, viewer: CurrentViewer) -> Response:
    return render(request, viewer, "account/recover.html", shortest=SHORTEST_PASSWORD)


@router.post("/api/account/sign-out", status_code=204)
async def sign_out(
    request: Request, viewer: CurrentViewer, services: AppServices, asked: SignOut | None = None
) -> None:
    everywhere = asked is not None and asked.everywhere
    if viewer.username is None:
        # A guest's cookie is their only key to their games, so it stays.
        if everywhere:
            raise _not_signed_in()
        return
    if everywhere:
        await services.database.write(accounts.end_all_sessions, viewer.player_id)
    else:
        await services.database.write(accounts.end_session, viewer.session)
    request.state.token = cookies.new_token()
    await services.hall.disconnect(viewer.player_id, session=None if everywhere else viewer.session)


@router.post("/api/account/password", status_code=204)
async def change_password(asked: PasswordChange, entrance: ThisEntrance) -> None:
    account = await _confirmed(asked, entrance.viewer, entrance.services)
    await entrance.renew(account, account._replace(password_hash=await passwords.hashed(asked.new_password)))


@router.post("/api/account/recovery-code")
async def new_recovery_code(asked: Confirmation, viewer: CurrentViewer, services: AppServices) -> Json:
    account, code = await _confirmed(asked, viewer, services), recovery.new_code()
    await services.database.write(
        replace_secrets, account, account._replace(recovery_hash=recovery.hashed(code))
    )
    return {"username": account.username, "recovery_code": code}


@router.get("/api/account/export")
async def export(viewer: CurrentViewer, services: AppServices) -> Response:
    await services.limits.spend(_DOWNLOADS, viewer.player_id)
    return StreamingResponse(
        await download.document(services.database, viewer.player_id, viewer.preferences),
        media_type="application/json",
        headers={"content-disposition": 'attachment; filename="khufu-data.json"'},
    )


@router.post("/api/account/delete", status_code=204)
async def delete_account(
    request: Request, response: Response, asked: Confirmation, viewer: CurrentViewer, services: AppServices
) -> None:
    """The account itself goes last, so that a deletion which is cut short can be asked for again."""
    account = await _confirmed(asked, viewer, services)

    def shut(connection: Connection) -> None:
        replace_secrets(connection, account, account)
        accounts.end_all_sessions(connection, account.player_id)

    await services.database.write(shut)
    await services.hall.disconnect(account.player_id)
    await seats.leave_every_table(services, account.player_id)
    while await services.database.write(erasing.erase_some_games, account.player_id):
        pass
    await services.database.write(erasing.erase_player, account.player_id)
    await services.hall.disconnect(account.player_id)
    request.state.token = cookies.new_token()
    response.delete_cookie(attempts.KNOWN_BROWSER)


async def _confirmed(asked: Confirmation, viewer: Viewer, services: Services) -> accounts.Account:
    account = await services.database.read(accounts.of_player, viewer.player_id)
    if account is None:
        raise _not_signed_in()
    await attempts.spend_confirmation(services.limits, viewer)
    if not await passwords.matches(asked.password, account.password_hash):
        raise RefusalError("wrong_password", "That is not your password.")
    return account


def _not_signed_in() -> RefusalError:
    return RefusalError("signed_out", "You are not signed in. Reload the page, and sign in.")
