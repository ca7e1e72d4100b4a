"""Static files: compressed once, and cached for good under an address that changes when they do."""

import gzip
import mimetypes
import posixpath
import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path

import orjson
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from khufu.coach.journey import shipped_levels
from khufu.locales import Languages
from khufu.services.dealing import graded_deals

_FOLDER = Path(__file__).parents[2] / "browser"
_STATIC_IMPORT = re.compile(rb"""^(?:import|export)\s(?:[^;"']*\sfrom\s)?["'](\.[^"']+)["']""", re.MULTILINE)
_COMMENT_STARTING_A_LINE = re.compile(rb"^ *(?://.*|/\*(?s:.*?)\*/)", re.MULTILINE)
_JOINED_SHEETS = re.compile(r"css/(.+)\.css")
# The Windows registry often has these wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}


class Assets:
    def __init__(self, languages: Languages, *, reload: bool) -> None:
        self._reload = reload
        self._translations = {f"locales/{each.code}.js": each for each in languages.translations}
        self._generated = {"graded-deals.json": orjson.dumps(graded_deals())}
        self._generated["journey.json"] = orjson.dumps(shipped_levels())
        self._files = _read_all() | self._generated
        self._modules: dict[str, Markup] = {}

    @cached_property
    def version(self) -> str:
        """Names the release, as far as a browser keeps it: its pages too."""
        digest = blake2b(digest_size=5)
        catalogues = {name: each.source for name, each in self._translations.items()}
        for name, content in sorted((self._files | _read_all(["templates"]) | catalogues).items()):
            digest.update(name.encode() + content)
        return digest.hexdigest()

    @property
    def unlinked_files(self) -> list[str]:
        """What styles and scripts ask for, and so no page links to."""
        return [name for name in self._files if name.endswith((".svg", ".json"))]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"

    def styles(self, *sheets: str) -> Markup:
        """One link for several style sheets, which saves round trips where there is no HTTP/2."""
        name = f"css/{'+'.join(sheets)}.css"
        return Markup('<link rel="stylesheet" href="{}">').format(self.url(name))

    def module(self, name: str) -> Markup:
        """A module's script tag. Its imports are announced too, or each level would cost a round trip."""
        if self._reload:
            self._files, self._modules = _read_all() | self._generated, {}
        if name not in self._modules:
            imports = sorted(self._imports(name, set()))
            preloads = [Markup('<link rel="modulepreload" href="{}">').format(self.url(i)) for i in imports]
            script = Markup('<script type="module" src="{}"></script>').format(self.url(name))
            self._modules[name] = Markup("").join([*preloads, script])
        return self._modules[name]

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"]
        content = self.content(name)
        is_this_release = request.path_params["version"] == self.version
        # A page from before an upgrade must not run the new code among its own. Art does no harm.
        if not is_this_release and not name.startswith("art/"):
            raise HTTPException(404)
        lasting = is_this_release and not self._reload
        headers = {
            "cache-control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "vary": "accept-encoding",
        }
        suffix = posixpath.splitext(name)[1]
        if suffix in _MEDIA_TYPES and "gzip" in request.headers.get("accept-encoding", ""):
            content, headers["content-encoding"] = _compressed(content), "gzip"
        return Response(content, 200, headers, _MEDIA_TYPES.get(suffix) or mimetypes.guess_type(name)[0])

    def content(self, name: str) -> bytes:
        if name in self._translations:
            return self._translations[name].script
        sheets = _JOINED_SHEETS.fullmatch(name)
        parts = [f"css/{sheet}.css" for sheet in dict.fromkeys(sheets[1].split("+"))] if sheets else [name]
        try:
            return b"".join(self._files[part] for part in parts)
        except KeyError:
            raise HTTPException(404) from None

    def _imports(self, name: str, found: set[str]) -> set[str]:
        for relative in _STATIC_IMPORT.findall(self._files.get(name, b"")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative.decode()))
            if imported not in found:
                found.add(imported)
                self._imports(imported, found)
        return found


@lru_cache(maxsize=256)
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)


def _read_all(kinds: Sequence[str] = ("art", "css", "js")) -> dict[str, bytes]:
    paths = (path for kind in kinds for path in (_FOLDER / kind).rglob("*.*"))
    return {path.relative_to(_FOLDER).as_posix(): _read(path) for path in paths}


def _read(path: Path) -> bytes:
    """Comments and their types would be a fifth of a first visit. Lines keep their numbers."""
    if path.suffix not in (".js", ".css"):
        return path.read_bytes()
    return _COMMENT_STARTING_A_LINE.sub(lambda comment: b"\n" * comment[0].count(b"\n"), path.read_bytes())
