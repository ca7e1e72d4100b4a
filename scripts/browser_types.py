"""Writes the protocol's Python types as TypeScript, so that tsc checks the browser's side of each message."""

import json
from collections.abc import Iterator, Sequence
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
    is_typeddict,
)

from khufu.app import FEATURES
from khufu.engine.messages import Message
from khufu.live import outgoing
from khufu.tables.log import device_types
from khufu.tables.model import BoardState
from khufu.tables.view_types import BoardView, House

TYPES = Path(__file__).parent.parent / "ui/server/protocol.ts"

FROM_SERVER = (
    *get_args(outgoing.Outgoing),
    *(message for each in FEATURES.each for message in each.messages),
)
FROM_CLIENT = FEATURES.reader.models
OF_ROUTES = [
    get_type_hints(route.endpoint)["return"]
    for feature in FEATURES.each
    for router in feature.routers
    for route in router.routes
]

_PLAIN = {str: "string", Message: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_ALIASES = {House: "House", BoardState: "BoardState"}
# Other types drop their `View`. In the browser, a Board is what draws one.
_NAMES = {BoardView: "BoardView", outgoing.ViewMessage: "View"}

_HEADING = """\
// The types of docs/protocol.md, and of the routes that the play screen uses.
// `python -m scripts.browser_types` writes this file from the server's own types.
"""
_DERIVED = """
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


def fields_of(shape: Any) -> dict[str, Field]:
    """Of a TypedDict or a pydantic model."""
    if is_typeddict(shape):
        return {
            name: Field(hint, name in shape.__required_keys__) for name, hint in get_type_hints(shape).items()
        }
    return {name: Field(field.annotation, field.is_required()) for name, field in shape.model_fields.items()}


def shapes_in(*hints: Any) -> Iterator[Any]:
    """Every TypedDict within the hints, each after those that it holds."""
    for hint in hints:
        if is_typeddict(hint):
            yield from shapes_in(*get_type_hints(hint).values())
            yield hint
        else:
            yield from shapes_in(*get_args(hint))


def generated() -> str:
    aliases = [f"export type {name} = {_spelled_out(hint)};" for hint, name in _ALIASES.items()]
    objects = map(_object, dict.fromkeys(shapes_in(*FROM_SERVER, *OF_ROUTES)))
    from_server = _union("ServerMessage", map(_written, FROM_SERVER))
    from_client = _union("ClientMessage", map(_inline, FROM_CLIENT))
    answer = _union("UploadAnswer", map(_written, get_args(device_types.UploadAnswer)))
    return "\n".join([_HEADING, *aliases, *objects, from_server, from_client, answer, _DERIVED])


def _object(shape: Any) -> str:
    return f"export type {_written(shape)} = {_inline(shape)};"


def _inline(shape: Any) -> str:
    fields = (
        f"{name}{'' if required else '?'}: {_written(hint)}"
        for name, (hint, required) in fields_of(shape).items()
    )
    return f"{{ {'; '.join(fields)} }}"


def _union(name: str, members: Iterator[str]) -> str:
    return f"export type {name} =" + "".join(f"\n  | {member}" for member in members) + ";"


def _written(hint: Any) -> str:
    if is_typeddict(hint):
        return _NAMES.get(hint, hint.__name__.removesuffix("View"))
    return _PLAIN.get(hint) or _ALIASES.get(hint) or _spelled_out(hint)


def _spelled_out(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _written(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_written, parts)))
    if origin in (list, Sequence):
        item = _written(parts[0])
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    raise TypeError(f"There is no way yet to write {hint!r} for the browser.")


if __name__ == "__main__":
    TYPES.write_text(generated(), encoding="utf-8")
