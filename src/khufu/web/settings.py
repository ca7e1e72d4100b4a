"""What an operator can set, through `KHUFU_...` environment variables."""

from importlib.util import find_spec
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('khufu', appauthor=False) / 'khufu.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="KHUFU_", env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database)
    redis_url: str | None = None
    public_url: str | None = None
    metrics_token: str | None = None
    trusted_proxies: str = ""
    reload: bool = False
    """For development: templates and static files are read again when they change."""

    @field_validator("redis_url")
    @classmethod
    def _is_usable_redis(cls, url: str | None) -> str | None:
        if url is not None and urlsplit(url).scheme not in ("redis", "rediss"):
            raise ValueError("must look like redis://HOST:PORT")
        if url is not None and find_spec("redis") is None:
            raise ValueError("Redis needs the cluster extra: pip install '.[cluster]'")
        return url

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise ValueError("must be an address without a path, such as https://cards.example.org")
        return f"{parts.scheme}://{parts.netloc.lower()}"
