"""Hands a new session to the browser that asked for it, and hands the browser back to its guest."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import BackgroundTasks, Depends, Request, Response

from khufu.services import identity
from khufu.services.accounts import attempts, sessions
from khufu.tables.views import Json
from khufu.web.http import cookies
from khufu.web.http.dependencies import AppServices, CurrentViewer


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
