"""Writes the server's types as TypeScript, so that tsc checks the browser's side of each message and answer.

What every table sends and takes goes into ui/server/protocol.ts, and what a feature adds to that goes into
ui/features/NAME/protocol.ts. A route's type is written into whichever such file ui/ imports it from.
"""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic import BaseModel
from typing_extensions import is_typeddict

from khufu.app import FEATURES
from khufu.engine.messages import Message
from khufu.live import outgoing
from khufu.server.features import Feature
from khufu.server.tables import routes
from khufu.tables.log import device_types
from khufu.tables.model import BoardState
from khufu.tables.view_types import BoardView, House

UI = Path(__file__).resolve().parent.parent / "ui"
SHARED = UI / "server/protocol.ts"

_OF_FEATURES = [message for each in FEATURES.each for message in each.messages]
FROM_SERVER = (*get_args(outgoing.Outgoing), *_OF_FEATURES)
FROM_CLIENT = FEATURES.reader.models
_OF_ROUTES = [
    getattr(route, "response_model", None)
    for router in (routes.router, *(router for each in FEATURES.each for router in each.routers))
    for route in router.routes
]

_IMPORT = re.compile(r'import type \{([^}]*)\} from "([^"]*/protocol)"')
_PLAIN = {
    Any: "any",
    str: "string",
    Message: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
}
_ALIASES = {House: "House", BoardState: "BoardState", device_types.UploadAnswer: "UploadAnswer"}
# Other types drop their `View`. In the browser, a Board is what draws one.
_NAMES = {BoardView: "BoardView", outgoing.ViewMessage: "View"}

_HEADING = "// `python -m scripts.browser_types` writes this file from the server's own types.\n"
_DERIVED = """
/** A feature's own protocol.ts adds a line to each. */
export interface FeatureMessages {}
export interface FeatureCommands {}
export type Answer = AckMessage | RefusedMessage;
export type Command = Extract<ClientMessage, { id: string }>;
/** Neither stored nor acknowledged. */
export type Signal = Exclude<ClientMessage, Command>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Sent<Type extends Command["type"]> = Command & { type: Type };
export type NewCommand = WithoutId<Command>;
export type BoardAction = Omit<Extract<Command, { after: unknown }>, "id" | "round" | "after">;
"""


class Field(NamedTuple):
    hint: Any
    required: bool


def is_shape(hint: Any) -> bool:
    is_model = isinstance(hint, type) and issubclass(hint, BaseModel)
    return is_model or is_typeddict(hint) or is_dataclass(hint)


def fields_of(shape: Any) -> dict[str, Field]:
    """Of a TypedDict, a dataclass or a pydantic model. Only a command may leave out what has a default."""
    if issubclass(shape, BaseModel):
        return {
            name: Field(field.annotation, field.is_required() or shape not in FROM_CLIENT)
            for name, field in shape.model_fields.items()
        }
    optional = getattr(shape, "__optional_keys__", ())
    return {name: Field(hint, name not in optional) for name, hint in get_type_hints(shape).items()}


def shapes_in(*hints: Any) -> Iterator[Any]:
    """Every shape within the hints, each after those that it holds."""
    for hint in hints:
        if is_shape(hint):
            yield from shapes_in(*(field.hint for field in fields_of(hint).values()))
            yield hint
        else:
            yield from shapes_in(*get_args(hint))


def generated() -> dict[Path, str]:
    """Each file, with what it should hold."""
    imported = _imported()
    features = {UI / "features" / each.name / "protocol.ts": each for each in FEATURES.each}
    adding = {path: each for path, each in features.items() if each.messages or each.commands}
    messages = get_args(outgoing.Outgoing)
    commands = [each for each in FROM_CLIENT if not any(each in by.commands for by in adding.values())]
    shared = dict.fromkeys(shapes_in(*messages, device_types.UploadAnswer, *imported.pop(SHARED)))
    lines = [
        _HEADING,
        *(f"export type {name} = {_spelled_out(hint)};" for hint, name in _ALIASES.items()),
        *map(_object, shared),
        _union("ServerMessage", [*map(_written, messages), "FeatureMessages[keyof FeatureMessages]"]),
        _union("ClientMessage", [*map(_inline, commands), "FeatureCommands[keyof FeatureCommands]"]),
        _DERIVED,
    ]
    return {SHARED: "\n".join(lines)} | {
        path: _feature_file(adding.get(path), imported[path], shared) for path in {*adding, *imported}
    }


def _imported() -> dict[Path, list[Any]]:
    """The shapes of the routes' answers that ui/ imports, by the file that it expects them in."""
    names = defaultdict(set)
    for source in UI.rglob("*.ts*"):
        if source.name != SHARED.name:
            for listed, path in _IMPORT.findall(source.read_text(encoding="utf-8")):
                names[(source.parent / f"{path}.ts").resolve()].update(re.findall(r"\w+", listed))
    shapes = list(shapes_in(*_OF_ROUTES))
    wanted = {path: [each for each in shapes if _written(each) in names[path]] for path in names}
    return defaultdict(list, wanted)


def _feature_file(adding: Feature | None, imported: list[Any], shared: Collection[Any]) -> str:
    shapes = dict.fromkeys(shapes_in(*(adding.messages if adding else ()), *imported))
    lines = [_object(shape) for shape in shapes if shape not in shared]
    if adding:
        lines += [
            'declare module "../../server/protocol" {',
            f"  interface FeatureMessages {{ {adding.name}: {_either(map(_written, adding.messages))} }}",
            f"  interface FeatureCommands {{ {adding.name}: {_either(map(_inline, adding.commands))} }}",
            "}",
        ]
    words = set(re.findall(r"\w+", "\n".join(lines)))
    if used := sorted(words & {*map(_written, shared), *_ALIASES.values()}):
        lines.insert(0, f'import type {{ {", ".join(used)} }} from "../../server/protocol";')
    return "\n".join([_HEADING, *lines, ""])


def _either(members: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(members)) or "never"


def _object(shape: Any) -> str:
    return f"export type {_written(shape)} = {_inline(shape)};"


def _inline(shape: Any) -> str:
    fields = (
        f"{name}{'' if required else '?'}: {_written(hint)}"
        for name, (hint, required) in fields_of(shape).items()
    )
    return f"{{ {'; '.join(fields)} }}"


def _union(name: str, members: Iterable[str]) -> str:
    return f"export type {name} =" + "".join(f"\n  | {member}" for member in members) + ";"


def _written(hint: Any) -> str:
    if is_shape(hint):
        return _NAMES.get(hint, hint.__name__.removesuffix("View"))
    return _PLAIN.get(hint) or _ALIASES.get(hint) or _spelled_out(hint)


def _spelled_out(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _written(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return _either(map(_written, parts))
    if origin in (list, Sequence):
        item = _written(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is tuple:
        return f"[{', '.join(map(_written, parts))}]"
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    raise TypeError(f"There is no way yet to write {hint!r} for the browser.")


if __name__ == "__main__":
    for file, text in generated().items():
        file.write_text(text, encoding="utf-8")
