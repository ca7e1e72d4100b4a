"""The ways into an account: creating it, signing in, and a recovery code."""

from dataclasses import dataclass
from typing import Annotated, NotRequired

from fastapi import BackgroundTasks, Depends, Request, Response
from typing_extensions import TypedDict

from khufu.common.asked import Strict
from khufu.features.accounts import attempts, guests, sessions
from khufu.features.accounts.credentials import NewPassword, Password, Username
from khufu.features.accounts.guests import GuestAnswer
from khufu.server import identity
from khufu.server.http import cookies
from khufu.server.http.dependencies import AppServices, CurrentViewer
from khufu.server.http.routing import Router

router = Router()


class SignedIn(TypedDict):
    username: str
    recovery_code: NotRequired[str]


@dataclass
class _Browser:
    """A request that may end with its browser signed in, or out."""

    request: Request
    response: Response
    afterwards: BackgroundTasks
    viewer: CurrentViewer
    services: AppServices

    def sign_in(self, session: sessions.Session) -> SignedIn:
        async def move_over() -> None:
            self.services.background.do(sessions.move_over(self.services, self.viewer, session))

        self.request.state.token = session.token
        proof = attempts.new_browser_proof(session.account)
        self.response.headers.append("set-cookie", cookies.header(self.request, cookies.KNOWN_BROWSER, proof))
        self._set_aside(session.aside)
        self.afterwards.add_task(move_over)
        answer: SignedIn = {"username": session.account.username}
        return {**answer, "recovery_code": session.recovery_code} if session.recovery_code else answer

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
async def create_account(asked: NewAccount, browser: Browser) -> SignedIn:
    """Creates an account, signs you in, and gives its recovery code."""
    services, viewer = browser.services, browser.viewer
    return browser.sign_in(await sessions.create_account(services, viewer, asked.username, asked.password))


@router.post("/api/account/sign-in")
async def sign_in(asked: SignIn, browser: Browser) -> SignedIn:
    """Signs you in.

    `mine` says whether the guest's games are yours. `check_only` checks the password and does no more.
    """
    services, viewer = browser.services, browser.viewer
    proof = browser.request.cookies.get(cookies.KNOWN_BROWSER, "")
    account = await sessions.account_with_password(services, viewer, asked.username, asked.password, proof)
    if asked.check_only:
        return {"username": account.username}
    return browser.sign_in(await sessions.sign_in(services, viewer, account, asked.taking))


@router.post("/api/account/recover")
async def recover(asked: Recovery, browser: Browser) -> SignedIn:
    """Sets a new password with a recovery code, signs you in, and gives a new code.

    `mine` and `check_only` are as for signing in.
    """
    services, viewer = browser.services, browser.viewer
    account = await sessions.account_with_code(services, viewer, asked.username, asked.recovery_code)
    if asked.check_only:
        return {"username": account.username}
    return browser.sign_in(
        await sessions.recover(services, viewer, account, asked.new_password, asked.taking)
    )


@router.get("/api/account/guest")
async def what_the_guest_has(viewer: CurrentViewer, services: AppServices) -> GuestAnswer:
    """Says what the guest has: their games, their stars by level, and how many rated races and tables."""
    return await services.database.read(guests.belongings, viewer)
