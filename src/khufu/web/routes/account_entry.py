"""The ways into an account: creating it, signing in, and a recovery code."""

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from khufu.services.accounts import sessions
from khufu.services.accounts.passwords import NewPassword, Password
from khufu.services.accounts.usernames import Username
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.signing_in import Browser

router = APIRouter()


class _Named(BaseModel):
    model_config = ConfigDict(strict=True)

    username: Username


class NewAccount(_Named):
    password: NewPassword


class SignIn(_Named):
    password: Password


class Recovery(_Named):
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
    return browser.sign_in(await sessions.sign_in(services, viewer, asked.username, asked.password, proof))


@router.post("/api/account/recover")
async def recover(asked: Recovery, browser: Browser) -> Json:
    typed = asked.username, asked.recovery_code, asked.new_password
    return browser.sign_in(await sessions.recover(browser.services, browser.viewer, *typed))
