"""Writes docs/reference/routes.md from the app's OpenAPI document."""

import inspect
import json
import warnings
from collections.abc import Iterator
from pathlib import Path

from fastapi.routing import APIWebSocketRoute

from khufu.app import FEATURES
from khufu.common import Json
from khufu.common.clock import Clock
from khufu.locales import Languages
from khufu.server.application import create_app
from khufu.server.settings import Settings
from khufu.server.tables import routes

REFERENCE = Path(__file__).parent.parent / "docs/reference/routes.md"

_INTRODUCTION = """\
# Routes

<!-- `python -m scripts.route_reference` writes this page from the app. -->

This page lists every page and request that the server answers, by feature. [Requests](http.md) explains what
they share, and [the protocol](protocol.md) describes the messages on a socket.

Bodies and answers are JSON. A field with `?` may be left out, `=` gives a default, and `[]` marks a list. A
name with a capital letter is one of the [shapes](#shapes) at the end. A request with no answer listed gives a
page or a file. Sentences in an answer are in your language. The answer `{ready: false}` means that the solver
is warming up or busy, so ask again. Scripts, styles and pictures are under `/static/`.
"""


def openapi() -> Json:
    # FastAPI warns that a page's GET and HEAD share one name.
    with warnings.catch_warnings(action="ignore"):
        return create_app(FEATURES, Settings(), Clock(), Languages()).openapi()


def operations(document: Json) -> Iterator[tuple[str, str, Json]]:
    for path, methods in document["paths"].items():
        yield from ((method.upper(), path, each) for method, each in methods.items() if method != "head")


class _Writer:
    """Spells out the shape that a route takes or gives, and names those within it for the last section."""

    def __init__(self, document: Json) -> None:
        self._schemas = document["components"]["schemas"]
        self._named: set[str] = set()

    def route(self, method: str, path: str, operation: Json) -> Iterator[str]:
        yield _entry(f"{method} {path}", operation["description"])
        if query := [each for each in operation.get("parameters", []) if each["in"] == "query"]:
            fields = (self._field(each["name"], each["schema"], each["required"]) for each in query)
            yield f"  - Query: `{', '.join(fields)}`"
        if body := operation.get("requestBody"):
            label = "Body" if body.get("required") else "Optional body"
            yield f"  - {label}: {self._spelled(body['content']['application/json']['schema'])}"
        if "204" in operation["responses"]:
            yield "  - Answer: 204, with no body."
        elif answer := operation["responses"]["200"]["content"]["application/json"]["schema"]:
            yield f"  - Answer: {self._spelled(answer)}"

    def shapes(self) -> list[str]:
        written: dict[str, str] = {}
        while left := self._named - written.keys():
            written |= {name: f"- **{_short(name)}**: {self._spelled({'$ref': name})}" for name in left}
        return sorted(set(written.values()))

    def _spelled(self, schema: Json) -> str:
        choices = [each["$ref"] for each in schema.get("anyOf", [schema]) if "$ref" in each]
        shapes = [self._schemas[reference.rpartition("/")[2]] for reference in choices]
        notes = [_one_line(shape.get("description", "")) for shape in shapes if shape["title"] != "NotReady"]
        return " ".join([" or ".join(f"`{self._type(shape)}`" for shape in shapes), *filter(None, notes)])

    def _field(self, name: str, schema: Json, required: bool) -> str:
        default = schema.get("default")
        given = "" if default in (None, "", [], {}) else f" = {json.dumps(default)}"
        return f"{name}{'' if required else '?'}: {self._type(schema)}{given}"

    def _type(self, schema: Json) -> str:
        match schema:
            case {"$ref": reference}:
                self._named.add(name := reference.rpartition("/")[2])
                return _short(name)
            case {"const": value}:
                return json.dumps(value)
            case {"enum": values}:
                return " | ".join(map(json.dumps, values))
            case {"anyOf": choices}:
                return " | ".join(dict.fromkeys(map(self._type, choices)))
            case {"items": items}:
                return f"({item})[]" if " | " in (item := self._type(items)) else f"{item}[]"
            case {"properties": fields}:
                required = schema.get("required", ())
                listed = (self._field(name, field, name in required) for name, field in fields.items())
                return f"{{{', '.join(listed)}}}"
            case {"additionalProperties": dict(values)}:
                return f"{{[key]: {self._type(values)}}}"
        return str(schema.get("type", "any"))


def _short(name: str) -> str:
    """FastAPI puts the module before a name that two shapes share."""
    return name.rpartition("__")[2].partition("-")[0]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _entry(request: str, description: str) -> str:
    return f"- **`{request.replace('typed_code', 'code')}`** {_one_line(description)}"


def generated() -> str:
    document = openapi()
    writer, lines = _Writer(document), [_INTRODUCTION]
    for name, routers in ({"tables": [routes.router]} | {f.name: f.routers for f in FEATURES.each}).items():
        lines.append(f"## {name.capitalize()}\n")
        for method, path, operation in operations(document):
            if operation["tags"] == [name]:
                lines += writer.route(method, path, operation)
        # OpenAPI has no place for sockets.
        for route in (route for router in routers for route in router.routes):
            if isinstance(route, APIWebSocketRoute):
                lines.append(_entry(f"WebSocket {route.path}", inspect.getdoc(route.endpoint) or ""))
        lines.append("")
    return "\n".join([*lines, "## Shapes\n", *writer.shapes(), ""])


if __name__ == "__main__":
    REFERENCE.write_text(generated(), encoding="utf-8")
