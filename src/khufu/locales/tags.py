"""Which of several language tags suits a reader best, by CLDR's likely subtags."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from babel.core import get_global

_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?(?:-.*)?")


class _Full(NamedTuple):
    language: str
    script: str
    region: str


def nearest(tag: str, offered: Iterable[str]) -> str | None:
    """Of those in the reader's language: by script, then by region, and then the language's usual form."""
    wanted = _in_full(tag)
    if wanted is None:
        return None
    usual = _in_full(wanted.language)
    # Mexico's Spanish is Latin America's, and Angola's Portuguese is Portugal's.
    parent = get_global("parent_exceptions").get(f"{wanted.language}_{wanted.region}", "")
    ranks = {
        code: (full.script == wanted.script, full == wanted, full == _in_full(parent), full == usual)
        for code in offered
        if (full := _in_full(code)) and full.language == wanted.language
    }
    return max(ranks, key=ranks.__getitem__, default=None)


@lru_cache(maxsize=256)
def _in_full(tag: str) -> _Full | None:
    """`zh-TW` is `zh-Hant-TW`, and `zh` is `zh-Hans-CN`. None for what names no language."""
    parts = _TAG.fullmatch(tag.lower().replace("_", "-"))
    if parts is None:
        return None
    language, script, region = parts.groups("")
    language = get_global("language_aliases").get(language, language).partition("_")[0]
    script, region, likely = script.title(), region.upper(), get_global("likely_subtags")
    for known in (f"{language}_{script}", f"{language}_{region}", language):
        if known in likely:
            _, likely_script, likely_region = likely[known].split("_")
            return _Full(language, script or likely_script, region or likely_region)
    return _Full(language, script, region)
