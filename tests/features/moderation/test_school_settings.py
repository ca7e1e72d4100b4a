"""A server with everything turned off, and a list of refused words."""

import pytest
from pydantic import ValidationError
from sqlalchemy import insert

from khufu.server.penalties.refused_words import RefusedWords
from khufu.server.settings import Settings
from khufu.store import schema
from tests.support import accounts
from tests.support.days import keep_clear_of_midnight
from tests.support.events import host_event
from tests.support.moderation import reportable
from tests.support.racing import named
from tests.support.servers.server import SteeredServer
from tests.support.stored import connected

WORDS = RefusedWords(["rat", "weasel*", "*skunk*", "sewer toad", "boob", "tit", "крыса", "老鼠", "जूँ", "🖕"])


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    (folder / "words.txt").write_text("rat\n")
    off = dict.fromkeys(("free_chat", "new_accounts", "public_leaderboards"), "off")
    with SteeredServer(folder, refused_words=folder / "words.txt", **off) as running:
        yield running


def test_a_table_has_only_the_set_phrases_and_no_refused_name(school, new_player):
    player = new_player(school)
    code = player.new_table()
    tab = player.open(f"/ws/{code}")
    assert tab.refusal("sit", name="R a t") == "not_allowed"
    for name in ("nickname", "public_name"):
        assert player.http.patch("/api/preferences", json={name: "RAT"}).json()["code"] == "not_allowed"
    tab.do("sit", name="Socrates")
    tab.do("phrase", key="hello")
    assert tab.refusal("say", text="Hello") == "not_allowed"
    assert player.boot(f"/t/{code}")["free_chat"] is False


def test_nor_does_an_event_whoever_chooses_the_name(school, new_player):
    host = host_event(new_player(school))
    host.do("allow_chat", allowed=True)
    tab = new_player(school).sit(host.view["code"], "Pupil")
    assert host.refusal("rename", member=tab.view["you"], name="Rat") == "not_allowed"
    assert tab.refusal("say", text="Hello") == "not_allowed"


def test_no_account_can_be_created(school, new_player):
    player = new_player(school)
    refused = accounts.post(player, "", username="new", password=accounts.PASSWORD)
    page = player.http.get("/account").text
    assert (refused.status_code, refused.json()["reason"] in page, "Create account" in page) == (
        403,
        True,
        False,
    )


def test_no_leaderboard_names_another_player(school, new_player):
    player, other = named(new_player(school), "Pupil"), new_player(school)
    keep_clear_of_midnight(school, player)
    day, tab = player.http.get("/api/daily").json()["day"], accounts.give_up(player, 7)
    with connected(school.settings["database_url"]) as connection:
        ranked = schema.results.update().filter_by(table_code=tab.code).values(daily=day, ranked=True)
        connection.execute(ranked)
        names = dict.fromkeys(
            ("player_id", "username", "username_key", "password_hash", "recovery_hash"), "x"
        )
        connection.execute(insert(schema.accounts).values(created_at=0, **names))
        connection.execute(
            insert(schema.ratings).values(player_id="x", mu=30, sigma=1, races=30, listed=True)
        )
    pyramid = next(game for game in other.http.get("/api/daily").json()["games"] if game["game"] == "pyramid")
    assert (pyramid["players"], pyramid["leaderboard"]) == (1, [])
    assert other.http.get("/api/rating/leaders").json()["leaders"] == []
    assert reportable(other, "daily", f"pyramid/{day}") == reportable(other, "ratings") == []
    assert "Leaderboard" not in other.http.get("/race").text


@pytest.mark.parametrize(
    "name",
    [
        *(
            "RÄT",
            "r.a.t",
            "Big R a t",
            "BigRat99",
            "r4t",
            "raaat",
            "rAt",
            "r\u200bat",
            "R@T!",
            "rat_1",
            "🐀rat",
        ),
        *("ｒａｔ", "rаt", "𝐫𝐚𝐭", "Big r4t2"),  # noqa: RUF001
        *("weasels", "myskunks", "Sewer Toad", "sewertoad", "b00b", "КРЫСА", "大老鼠王", "जूँ", "hi🖕🏽"),
    ],
)
def test_refused(name):
    assert WORDS.refuses(name)


@pytest.mark.parametrize(
    "name", ["Socrates", "rats", "Vera T", "Brat", "Bob", "Room 717", "toad", "Крысанов", "老虎", "जो", ""]
)
def test_allowed(name):
    assert not WORDS.refuses(name)


@pytest.mark.parametrize(
    "text",
    [
        "rat\nsewer toad",
        "\ufeffRat\r\n\r\n Sewer\u00a0toad \r\n",
        '# Ours\n"rat","sewer toad" # both',
        "rat;sewer toad;",
    ],
)
def test_the_file_as_people_save_it(text, tmp_path):
    (tmp_path / "words").write_bytes(text.encode())
    words = Settings(refused_words=tmp_path / "words").policy.refused_words
    assert [words.refuses(name) for name in ("rat", "sewer toad", "ours", "toad")] == [
        True,
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    ("content", "problem"),
    [(None, "cannot read"), ("rät".encode("cp1252"), "not UTF-8"), ("rat".encode("utf-16-le"), "not UTF-8")],
)
def test_a_file_that_cannot_be_read_stops_the_server(content, problem, tmp_path):
    if content:
        (tmp_path / "words").write_bytes(content)
    with pytest.raises(ValidationError, match=problem):
        Settings(refused_words=tmp_path / "words")
