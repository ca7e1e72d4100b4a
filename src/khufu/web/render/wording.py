"""Puts messages into the visitor's language, in templates and in JSON."""

import re
from collections.abc import Mapping
from typing import Any

import orjson
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape
from starlette.requests import HTTPConnection

from khufu.engine.messages import Language, Message, Value
from khufu.locales import Languages

# All the markup that a message may hold. Anything else in a catalogue stays text.
_TAG = re.compile(r'(</?(?:a|b|em|kbd)>|<a href="\{\w+\}">)')


def language_of(connection: HTTPConnection) -> Language:
    languages: Languages = connection.app.state.languages
    return languages.preferred(connection.headers.get("accept-language", ""))


def said(data: Mapping[str, object], language: Language) -> dict[str, Any]:
    """JSON data with each message in it as a sentence."""
    return dict(orjson.loads(orjson.dumps(data, default=language.say)))


@pass_context
def t(context: Context, key: str, /, **values: Value) -> Markup:
    """In a template: `t("Deal {number}", number=...)`. Values are escaped, unless they are markup."""
    language: Language = context["language"]
    return _filled(language.translation(key), values, language)


@pass_context
def tn(context: Context, key: str, plural: str, count: int, /, **values: Value) -> Markup:
    """In a template: `tn("{count} game", "{count} games", played)`."""
    language: Language = context["language"]
    return _filled(language.plural_translation(key, plural, count), {"count": count, **values}, language)


@pass_context
def finalize(context: Context, value: object) -> object:
    """Lets a template print a message that it was handed."""
    return context["language"].say(value) if isinstance(value, Message) else value


def _filled(pattern: str, values: dict[str, Value], language: Language) -> Markup:
    parts = (part if index % 2 else escape(part) for index, part in enumerate(_TAG.split(pattern)))
    return Markup("".join(parts)).format_map({name: language.say(value) for name, value in values.items()})
