"""The ways into an account: creating it, signing in, and a recovery code."""

import secrets

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict
from sqlalchemy.exc import IntegrityError

from khufu import clock
from khufu.services.accounts import passwords, recovery, usernames
from khufu.store import accounts
from khufu.tables.commands import RefusalError
from khufu.tables.views import Json
from khufu.web.accounts import attempts
from khufu.web.accounts.entering import ThisEntrance

router = APIRouter(prefix="/api/account")


class Named(BaseModel):
    model_config = ConfigDict(strict=True)

    username: usernames.Username

    @property
    def key(self) -> str:
        return usernames.key_of(self.username)


class NewAccount(Named):
    password: passwords.NewPassword


class SignIn(Named):
    password: passwords.Password


class Recovery(Named):
    recovery_code: str
    new_password: passwords.NewPassword


@router.post("")
async def create_account(asked: NewAccount, entrance: ThisEntrance) -> Json:
    await attempts.spend_sign_up(entrance.services.limits, entrance.request)
    code = recovery.new_code()
    account = accounts.Account(
        player_id=secrets.token_hex(16),
        username=asked.username,
        username_key=asked.key,
        password_hash=await passwords.hashed(asked.password),
        recovery_hash=recovery.hashed(code),
        created_at=clock.now(),
    )
    try:
        await entrance.create(account)
    except IntegrityError:
        raise RefusalError(
            "taken", "That username is taken. Choose another, or sign in if it is yours."
        ) from None
    return {"username": account.username, "recovery_code": code}


@router.post("/sign-in")
async def sign_in(asked: SignIn, entrance: ThisEntrance) -> Json:
    services = entrance.services
    account = await services.database.read(accounts.named, asked.key)
    await attempts.spend_sign_in(services.limits, entrance.request, entrance.viewer, asked.key, account)
    if account is None:
        await passwords.hashed(asked.password)  # An unknown name takes as long as a wrong password.
    if account is None or not await passwords.matches(asked.password, account.password_hash):
        raise RefusalError("wrong_password", "That username and password do not match.")
    await entrance.sign_in(account)
    return {"username": account.username}


@router.post("/recover")
async def recover(asked: Recovery, entrance: ThisEntrance) -> Json:
    account = await entrance.services.database.read(accounts.named, asked.key)
    right = account is not None and recovery.matches(asked.recovery_code, account.recovery_hash)
    await attempts.spend_recovery(entrance.services.limits, entrance.request, asked.key, right=right)
    if account is None or not right:
        raise RefusalError("wrong_code", "That username and recovery code do not match. A code works once.")
    code, password_hash = recovery.new_code(), await passwords.hashed(asked.new_password)
    await entrance.renew(
        account, account._replace(password_hash=password_hash, recovery_hash=recovery.hashed(code))
    )
    return {"username": account.username, "recovery_code": code}
