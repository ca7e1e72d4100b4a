"""Puts messages into the visitor's language, in templates and in JSON."""

import re
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias, TypeVar, cast

import orjson
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from khufu.engine.messages import Language, Message, Value

# All the markup that a message may hold.
_TAG = re.compile(r'(</?(?:a|b|em|kbd)>|<a href="\{\w+\}">)')
_ADDRESS = re.compile(r'<a href="\{(\w+)\}">')

_Given: TypeAlias = "Value | list[Value]"
_Data = TypeVar("_Data", bound=Mapping[str, object])


def said(data: _Data, language: Language) -> _Data:
    """JSON data with each message in it as a sentence."""
    return cast(_Data, orjson.loads(orjson.dumps(data, default=language.say)))


@pass_context
def t(context: Context, key: str, /, **values: _Given) -> Markup:
    """In a template: `t("Deal {number}", number=...)`. Values are escaped, unless they are markup."""
    language: Language = context["language"]
    return _filled(_as_html(language.translation(key), key), values, language)


@pass_context
def tn(context: Context, key: str, plural: str, count: int, /, **values: _Given) -> Markup:
    """In a template: `tn("{count} game", "{count} games", played)`."""
    language: Language = context["language"]
    pattern = language.plural_translation(key, plural, count)
    return _filled(_as_html(pattern, plural), {"count": count, **values}, language)


@pass_context
def finalize(context: Context, value: object) -> object:
    """Lets a template print a message that it was handed."""
    return context["language"].say(value) if isinstance(value, Message) else value


@cache
def _as_html(pattern: str, english: str) -> str:
    """A translation may use the tags that its English has. Anything else in a catalogue stays text."""
    tags = _TAG.findall(english)
    return "".join(part if part in tags else str(escape(part)) for part in _TAG.split(pattern))


def _filled(html: str, values: Mapping[str, _Given], language: Language) -> Markup:
    def written(value: _Given) -> str:
        if isinstance(value, list | tuple):
            return language.listed([written(each) for each in value])
        return str(value if isinstance(value, Markup) else escape(language.say(value)))

    # An address is not read as part of the sentence, and must stay as it is.
    addresses = {name: escape(values[name]) for name in _ADDRESS.findall(html)}
    return Markup(html.format_map({name: written(value) for name, value in values.items()} | addresses))
