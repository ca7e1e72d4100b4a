"""The ways into an account: creating it, signing in, and a recovery code."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends, Request, Response

from khufu.common import Json
from khufu.common.asked import Strict
from khufu.features.accounts import attempts, guests, sessions
from khufu.features.accounts.credentials import NewPassword, Password, Username
from khufu.features.accounts.guests import GuestAnswer
from khufu.server import identity
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer

router = APIRouter()


@dataclass
class _Browser:
    """A request that may end with its browser signed in, or out."""

    request: Request
    response: Response
    afterwards: BackgroundTasks
    viewer: CurrentViewer
    services: AppServices

    def sign_in(self, session: sessions.Session) -> Json:
        async def move_over() -> None:
            self.services.background.do(sessions.move_over(self.services, self.viewer, session))

        self.request.state.token = session.token
        proof = attempts.new_browser_proof(session.account)
        self.response.headers.append("set-cookie", cookies.header(self.request, cookies.KNOWN_BROWSER, proof))
        self._set_aside(session.aside)
        self.afterwards.add_task(move_over)
        answer = {"username": session.account.username}
        return answer | {"recovery_code": session.recovery_code} if session.recovery_code else answer

    def become_guest(self, token: str | None) -> None:
        """A new one, without a token."""
        self.request.state.token = token or identity.new_token()
        self._set_aside(None)

    def _set_aside(self, aside: identity.GuestAside | None) -> None:
        for header in cookies.aside_headers(self.request, aside):
            self.response.headers.append("set-cookie", header)


Browser = Annotated[_Browser, Depends()]


class _Named(Strict):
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
