"""The ways into an account: creating it, signing in, and a recovery code."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from khufu.services.accounts import guests, sessions
from khufu.services.accounts.passwords import NewPassword, Password
from khufu.services.accounts.usernames import Username
from khufu.services.answer_types import GuestAnswer
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer
from khufu.web.http.signing_in import Browser

router = APIRouter()


class _Named(BaseModel):
    model_config = ConfigDict(strict=True)

    username: Username


class NewAccount(_Named):
    password: NewPassword


class _Returning(_Named):
    """`mine` says whose the guest's games are. With `check_only`, nothing is done but to check the rest."""

    mine: bool = True
    check_only: bool = False

    @property
    def taking(self) -> sessions.Taking:
        return "games" if self.mine else "nothing"


class SignIn(_Returning):
    password: Password


class Recovery(_Returning):
    recovery_code: str
    new_password: NewPassword


@router.post("/api/account")
async def create_account(asked: NewAccount, browser: Browser) -> Json:
    services, viewer = browser.services, browser.viewer
    return browser.sign_in(await sessions.create_account(services, viewer, asked.username, asked.password))


@router.post("/api/account/sign-in")
async def sign_in(asked: SignIn, browser: Browser) -> Json:
    services, viewer = browser.services, browser.viewer
    proof = browser.request.cookies.get(cookies.KNOWN_BROWSER, "")
    account = await sessions.account_with_password(services, viewer, asked.username, asked.password, proof)
    if asked.check_only:
        return {"username": account.username}
    return browser.sign_in(await sessions.sign_in(services, viewer, account, asked.taking))


@router.post("/api/account/recover")
async def recover(asked: Recovery, browser: Browser) -> Json:
    services, viewer = browser.services, browser.viewer
    account = await sessions.account_with_code(services, viewer, asked.username, asked.recovery_code)
    if asked.check_only:
        return {"username": account.username}
    return browser.sign_in(
        await sessions.recover(services, viewer, account, asked.new_password, asked.taking)
    )


@router.get("/api/account/guest", response_model=None)
async def what_the_guest_has(viewer: CurrentViewer, services: AppServices) -> GuestAnswer:
    return await services.database.read(guests.belongings, viewer)
