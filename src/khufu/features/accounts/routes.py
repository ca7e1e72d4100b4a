"""The account's pages, and what its owner can do with it."""

from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from typing_extensions import TypedDict

from khufu.common import refusals
from khufu.common.asked import Strict
from khufu.common.limits import DOWNLOADS
from khufu.features.accounts import download, managing, queries, sessions
from khufu.features.accounts.credentials import SHORTEST_PASSWORD, NewPassword, Password
from khufu.features.accounts.signing_in import Browser, SignedIn
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router
from khufu.server.pages.render import render
from khufu.store import players

router = Router()

Owner = Annotated[str, Field(pattern="^account-[0-9a-f]{24}$")]


class SignOut(Strict):
    everywhere: bool = False


class Confirmation(Strict):
    password: Password


class PasswordChange(Confirmation):
    new_password: NewPassword


class DeletedAnswer(TypedDict):
    owners: list[str]


@router.page("/account")
async def account_page(request: Request, viewer: CurrentViewer, services: AppServices) -> Response:
    """The page on which you sign in, create an account, or manage yours."""
    account = await services.database.read(queries.of_player, viewer.player_id)
    if account is None:
        returning = cookies.KNOWN_BROWSER in request.cookies
        return render(request, viewer, "accounts/enter.html", returning=returning, shortest=SHORTEST_PASSWORD)
    return render(
        request,
        viewer,
        "accounts/manage.html",
        created_at=account.created_at,
        sessions=len(await services.database.read(queries.session_times, viewer.player_id)),
        shortest=SHORTEST_PASSWORD,
    )


@router.page("/account/recover")
async def recovery_page(request: Request, viewer: CurrentViewer) -> Response:
    """The page on which a recovery code sets a new password."""
    return render(request, viewer, "accounts/recover.html", shortest=SHORTEST_PASSWORD)


@router.post("/api/account/password", status_code=204)
async def change_password(asked: PasswordChange, browser: Browser) -> None:
    """Changes your password."""
    services, viewer = browser.services, browser.viewer
    browser.sign_in(await managing.change_password(services, viewer, asked.password, asked.new_password))


@router.post("/api/account/sign-out", status_code=204)
async def sign_out(browser: Browser, asked: SignOut | None = None) -> None:
    """Signs you out of this browser, or with `everywhere` out of all of them."""
    services, viewer = browser.services, browser.viewer
    everywhere = asked is not None and asked.everywhere
    # A guest's cookie is their only key to their games, so it stays.
    if viewer.username is not None:
        await sessions.sign_out(services, viewer, everywhere=everywhere)
        browser.become_guest(viewer.guest_token)
    elif everywhere:
        raise refusals.not_signed_in()


@router.post("/api/account/recovery-code")
async def new_recovery_code(asked: Confirmation, viewer: CurrentViewer, services: AppServices) -> SignedIn:
    """Replaces your recovery code, and gives the new one."""
    code = await managing.new_recovery_code(services, viewer, asked.password)
    assert viewer.username
    return {"username": viewer.username, "recovery_code": code}


@router.get("/api/account/export", response_model=download.Download)
async def export(viewer: CurrentViewer, services: AppServices, signed_in: bool = False) -> Response:
    """Gives all your data as a file, to a guest too, but not to a browser that was signed out.

    `signed_in=true` refuses a guest. The features add `admin`, `journey`, `runs`, `solutions_seen`,
    `rating`, `recordings` and `reports`.
    """
    # Whoever expects their account's data must not be handed a guest's, which may be empty.
    if viewer.was_signed_out or (signed_in and viewer.username is None):
        raise refusals.not_signed_in()
    await services.limits.spend(DOWNLOADS, viewer.player_id)
    return StreamingResponse(
        await download.document(services.features, services.database, viewer, services.clock.now()),
        media_type="application/json",
        headers={"content-disposition": 'attachment; filename="khufu-data.json"'},
    )


@router.post("/api/account/delete", status_code=204)
async def delete_account(asked: Confirmation, browser: Browser) -> None:
    """Deletes your account."""
    await managing.delete(browser.services, browser.viewer, asked.password)
    browser.become_guest(browser.viewer.guest_token)
    browser.response.delete_cookie(cookies.KNOWN_BROWSER)


@router.get("/api/account/deleted")
async def deleted_accounts(
    services: AppServices, owners: Annotated[tuple[Owner, ...], Query(max_length=50)] = ()
) -> DeletedAnswer:
    """Says which of up to 50 `owners` were deleted."""
    return {"owners": await services.database.read(players.deleted_among, owners)}


@router.post("/api/account/forget", status_code=204)
async def forget_guest(browser: Browser) -> None:
    """Deletes a guest's data."""
    await managing.forget_guest(browser.services, browser.viewer)
    browser.become_guest(None)
