"""Static files: compressed once, and cached for good under names that change when they do."""

import gzip
import mimetypes
import posixpath
from collections.abc import Callable
from functools import cache, cached_property, lru_cache, partial
from hashlib import blake2b
from pathlib import Path

import orjson
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from khufu.coach.dealing import puzzles
from khufu.coach.dealing.journey import shipped_levels, side_levels
from khufu.coach.ideas import IDEAS
from khufu.engine import GAMES
from khufu.engine.messages import Language
from khufu.locales import Languages, Translation
from khufu.server.dealing import graded_deals

STATIC = Path(__file__).parents[2] / "static"
"""Built from ui/. Its manifest gives each file's name with its hash."""

# The Windows registry often has these wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}


class Assets:
    """The built files, and those the server makes: deals, levels, and each language's puzzles and words."""

    def __init__(self, languages: Languages, *, reload: bool) -> None:
        self._reload = reload
        self._names: dict[str, str] = {}
        self._contents: dict[str, Callable[[], bytes]] = {}
        ladders = {f"deals-{game}.json": graded_deals(game) for game in GAMES}
        for name, data in {**ladders, "journey.json": shipped_levels() + side_levels()}.items():
            content = orjson.dumps(data)
            self._add(name, _hashed(name, content), partial(bytes, content))
        for language in languages.translations:
            name = f"words-{language.code}.js"
            self._add(name, _hashed(name, language.source), partial(_script_of, language))
        for code, spoken in languages.by_code.items():
            name, words = f"puzzles-{code}.json", getattr(spoken, "source", b"")
            self._add(name, _hashed(name, _puzzles_digest() + words), partial(_puzzles_in, spoken))
        self._add_built()

    @cached_property
    def version(self) -> str:
        """Names the release, as far as a browser keeps it: its pages too."""
        digest = blake2b(orjson.dumps(self._names), digest_size=5)
        for template in sorted(STATIC.parent.rglob("*.html")):
            digest.update(template.read_bytes())
        return digest.hexdigest()

    def unlinked_files(self, scenery: int, card_back: int) -> list[str]:
        """What styles and scripts ask for, and so no page links to. Of the chapters' art, only the chosen."""
        chosen = (f"chapter-{scenery}-scenery.svg", f"chapter-{card_back}-back.svg")
        art = (name for name in self._names if name.endswith(".svg"))
        return [name for name in art if name in chosen or not name.startswith("chapter-")]

    def url(self, name: str) -> str:
        if self._reload and name.endswith((".js", ".css")):
            self._add_built()
        return f"/static/{self._names[name]}"

    def content(self, name: str) -> bytes:
        return self._contents[self._names[name]]()

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in self._contents:
            raise HTTPException(404)
        content = self._contents[name]()
        headers = {"cache-control": "public, max-age=31536000, immutable", "vary": "accept-encoding"}
        suffix = posixpath.splitext(name)[1]
        if suffix in _MEDIA_TYPES and "gzip" in request.headers.get("accept-encoding", ""):
            content, headers["content-encoding"] = _compressed(content), "gzip"
        return Response(content, 200, headers, _MEDIA_TYPES.get(suffix) or mimetypes.guess_type(name)[0])

    def _add(self, name: str, hashed: str, content: Callable[[], bytes]) -> None:
        self._names[name] = hashed
        self._contents[hashed] = content

    def _add_built(self) -> None:
        """Read now, so that an upgrade on disk cannot take files from under a server that is running."""
        for name, hashed in orjson.loads((STATIC / "manifest.json").read_bytes()).items():
            if self._names.get(name) != hashed:
                self._add(name, hashed, partial(bytes, (STATIC / hashed).read_bytes()))


def _script_of(language: Translation) -> bytes:
    return language.script


@cache
def _puzzles_digest() -> bytes:
    ideas = [(str(idea.name), str(idea.advice)) for idea in IDEAS.values()]
    return blake2b(puzzles.DATA.read_bytes() + orjson.dumps(ideas)).digest()


@cache
def _puzzles_in(language: Language) -> bytes:
    return orjson.dumps(puzzles.shipped_puzzles(), language.say)


def _hashed(name: str, source: bytes) -> str:
    stem, suffix = posixpath.splitext(name)
    return f"{stem}-{blake2b(source, digest_size=4).hexdigest()}{suffix}"


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
