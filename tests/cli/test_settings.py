"""A setting is read as it was meant, or refused. Nothing here connects to anything."""

import pytest
from pydantic import ValidationError

from khufu.common.refusals import StorageError
from khufu.server.settings import Settings
from khufu.store.database import Database
from khufu.store.engines import parse_url


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("trusted_proxies", "127.0.0.l"),
        ("trusted_proxies", "localhost"),
        ("trusted_proxies", "127.0.0.1 ::1"),
        ("trusted_proxies", "127.0.0.1:80"),
        ("trusted_proxies", "10.0.0.1/8"),
        ("trusted_proxies", "127.0.0.1,*"),
        ("public_url", "https://cards.example.org:44e"),
        ("public_url", "https://cards.example.org, https://example.org"),
        ("redis_url", "redis://:hunter2/a@127.0.0.1"),
        ("redis_url", "redis://:12#hunter2@127.0.0.1"),
        ("redis_url", "redis://:12?hunter2@127.0.0.1"),
        ("redis_url", "redis://:[hunter2]@127.0.0.1"),
        ("redis_url", "redis://127.0.0.1/one"),
    ],
)
def test_refused(name, value):
    with pytest.raises(ValidationError) as refusal:
        Settings(**{name: value})
    assert "hunter2" not in refusal.value.errors()[0]["msg"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("trusted_proxies", "127.0.0.1, ::1,10.0.0.0/8,"),
        ("trusted_proxies", "*"),
        ("public_url", "http://[::1]:8013"),
        ("redis_url", "rediss://me:a@b%2F@127.0.0.1:6379/2?ssl_cert_reqs=none"),
    ],
)
def test_accepted(name, value):
    assert getattr(Settings(**{name: value}), name) == value


@pytest.mark.parametrize(
    "url",
    [
        *(f"postgresql://khufu:a@{rest}@127.0.0.1/khufu" for rest in ("b", "b/c", "b:c", "b?c", "b?c=d")),
        "postgresql://127.0.0.1:5432/khufu?password=a@b",
        "sqlite://data/khufu.db",
        "sqlite:///~nobody-of-this-name/khufu.db",
    ],
)
def test_a_database_address_that_would_be_misread(url):
    with pytest.raises(StorageError, match="KHUFU_DATABASE_URL"):
        parse_url(url)


def test_an_at_sign_where_it_cannot_be_misread():
    url = parse_url("postgresql://me@work:a%40b/c@127.0.0.1/khufu?application_name=a@b")
    assert (url.username, url.password, url.host) == ("me@work", "a@b/c", "127.0.0.1")


@pytest.mark.parametrize("home", ["~", "$HOME"])
def test_the_home_folder(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    Database.open(f"sqlite:///{home}/k.db").close()
    assert list(tmp_path.glob("*/k.db")) == [tmp_path / "home" / "k.db"]

    # An earlier release took the name literally, and the games there are not left behind.
    (tmp_path / "home").rename(home)
    assert parse_url(f"sqlite:///{home}/k.db").database == f"{home}/k.db"
