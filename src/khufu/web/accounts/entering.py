"""The one way into an account: a new session, with everything that this browser did as a guest."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import BackgroundTasks, Depends, Request, Response
from sqlalchemy import Connection

from khufu import clock
from khufu.services.accounts import seats
from khufu.store import accounts, merging
from khufu.store.accounts import Account
from khufu.store.errors import StorageError
from khufu.tables.commands import RefusalError
from khufu.web.accounts import attempts
from khufu.web.context import AppServices
from khufu.web.http import cookies
from khufu.web.identity import CurrentViewer


def replace_secrets(connection: Connection, checked: Account, changed: Account) -> None:
    if not accounts.replace_secrets(connection, checked, changed):
        raise RefusalError("stale", "The account changed at this very moment. Try again.")


@dataclass
class Entrance:
    """A request that may end with its browser signed in."""

    request: Request
    response: Response
    afterwards: BackgroundTasks
    viewer: CurrentViewer
    services: AppServices

    async def create(self, account: Account) -> None:
        await self._enter(account, lambda connection: accounts.create(connection, account))

    async def sign_in(self, checked: Account) -> None:
        await self._enter(checked, lambda connection: replace_secrets(connection, checked, checked))

    async def renew(self, checked: Account, changed: Account) -> None:
        """Store a new password, and end every session but the one that this starts."""

        def change(connection: Connection) -> None:
            replace_secrets(connection, checked, changed)
            accounts.end_all_sessions(connection, checked.player_id)

        await self._enter(changed, change, alone=True)

    async def _enter(
        self, account: Account, first: Callable[[Connection], None], alone: bool = False
    ) -> None:
        viewer, token = self.viewer, cookies.new_token(account=True)

        def write(connection: Connection) -> list[merging.SharedTable]:
            first(connection)
            accounts.end_session(connection, viewer.session)
            accounts.start_session(connection, account.player_id, cookies.token_hash(token), clock.now())
            if viewer.username is not None:
                return []
            return merging.merge(connection, viewer.player_id, account.player_id, clock.now())

        shared = await self.services.database.write(write)
        self.request.state.token = token
        attempts.remember_browser(self.request, self.response, account)
        # From here on nothing may fail the request: its answer holds the only copy of the token.
        with suppress(RefusalError, StorageError):
            await self.services.hall.keep_newest(account.player_id)
        self.afterwards.add_task(self._move_over, account.player_id, shared, alone)

    async def _move_over(self, player_id: str, shared: Sequence[merging.SharedTable], alone: bool) -> None:
        """Waits for the answer to go out: a page reloads when its socket closes, and needs the new cookie."""
        hall = self.services.hall
        with suppress(RefusalError, StorageError):
            if alone:
                await hall.disconnect(player_id, keep=cookies.token_hash(self.request.state.token))
            await hall.disconnect(self.viewer.player_id, session=self.viewer.session)
            for table in shared:
                await seats.keep_one_seat(hall, player_id, table)


ThisEntrance = Annotated[Entrance, Depends()]
