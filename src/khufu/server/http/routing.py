"""What the features' routes are declared with, and the answers that several of them give.

A route's return type is its response model, and its docstring is its entry in docs/reference/routes.md.
Each `Message` in an answer becomes a sentence in the viewer's language.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter
from typing_extensions import TypedDict

_Endpoint = TypeVar("_Endpoint", bound=Callable[..., Any])


class Router(APIRouter):
    def page(self, path: str) -> Callable[[_Endpoint], _Endpoint]:
        """Like `get`, but it also answers HEAD, which crawlers and link previews send."""
        return self.api_route(path, methods=["GET", "HEAD"])


class Coded(TypedDict):
    code: str


class Linked(Coded):
    url: str
