"""What an operator can set, through `KHUFU_...` environment variables."""

import os
import re
from functools import cached_property
from importlib.util import find_spec
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from khufu.server.penalties.refused_words import RefusedWords
from khufu.server.services import Policy
from khufu.store.expiry import Retention

Days = Annotated[int, Field(ge=1, le=36_500)]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('khufu', appauthor=False) / 'khufu.db'}"


def _split(url: str, problem: str) -> SplitResult:
    """The library's own errors would quote a part of the address, which may be a password."""
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        raise ValueError(problem) from None
    return parts


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KHUFU_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database)
    redis_url: str | None = None
    public_url: str | None = None
    metrics_token: str | None = None
    trusted_proxies: str = ""
    free_chat: bool = True
    new_accounts: bool = True
    public_leaderboards: bool = True
    embedding: bool = True
    refused_words: Path | None = None
    guest_days: Days = Retention().guests
    chat_days: Days = Retention().chat
    report_days: Days = Retention().reports
    operator_name: str = ""
    operator_contact: str = ""
    operator_text: str = ""
    reload: bool = False
    """For development: templates and static files are read again when they change."""

    @cached_property
    def policy(self) -> Policy:
        words = RefusedWords.read(self.refused_words) if self.refused_words else RefusedWords()
        retention = Retention(self.guest_days, self.chat_days, self.report_days)
        return Policy(self.free_chat, self.new_accounts, self.public_leaderboards, words, retention)

    @field_validator("refused_words")
    @classmethod
    def _is_a_list_of_words(cls, file: Path | None) -> Path | None:
        if file:
            RefusedWords.read(file)
        return file

    @field_validator("redis_url")
    @classmethod
    def _is_usable_redis(cls, url: str | None) -> str | None:
        if url is None:
            return None
        problem = "must look like redis://HOST:PORT. In a password, write / as %2F, ? as %3F and # as %23"
        parts = _split(url, problem)
        split_password = "@" in parts.fragment + parts.query.partition("=")[0]
        if (
            parts.scheme not in ("redis", "rediss")
            or split_password
            or not re.fullmatch(r"[/\d]*", parts.path)
        ):
            raise ValueError(problem)
        if find_spec("redis") is None:
            raise ValueError("Redis needs the cluster extra: pip install '.[cluster]'")
        return url

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        problem = "must be an address without a path, such as https://cards.example.org"
        parts = _split(url, problem)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise ValueError(problem)
        return f"{parts.scheme}://{parts.netloc.lower()}"

    @field_validator("trusted_proxies")
    @classmethod
    def _are_addresses(cls, proxies: str) -> str:
        """uvicorn would take anything else for a name that no client has."""
        if proxies == "*":
            return proxies
        for proxy in filter(None, map(str.strip, proxies.split(","))):
            try:
                ip_network(proxy)
            except ValueError:
                raise ValueError(
                    f"{proxy} is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8"
                ) from None
        return proxies


def unknown_variables() -> list[str]:
    """Those that look like settings and are not, as a mistyped name would."""
    known = {f"KHUFU_{name.upper()}" for name in Settings.model_fields}
    return sorted(
        name for name in map(str.upper, os.environ) if name.startswith("KHUFU_") and name not in known
    )
