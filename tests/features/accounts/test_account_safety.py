"""Hashes, cookies, headers and limits."""

import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from khufu.common.refusals import RefusalError
from khufu.features.accounts import credentials
from khufu.features.accounts import credentials as passwords
from tests.support import stored
from tests.support.accounts import PASSWORD, give_up, history, post, sign_in, sign_up, username_of
from tests.support.players import fetch
from tests.support.servers.server import SteeredServer


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """Believes the address and the scheme that a request says it was forwarded for."""
    with SteeredServer(tmp_path_factory.mktemp("proxied"), trusted_proxies="127.0.0.1") as running:
        yield running


@pytest.fixture
def player_at(proxied, new_player):
    def make(address):
        player = new_player(proxied)
        player.http.headers["x-forwarded-for"] = address
        return player

    return make


def guess(player, account):
    return post(player, "sign-in", username=account["username"], password="a wrong guess").status_code


def test_no_secret_is_stored_or_logged_as_it_is(proxied, new_player):
    player = new_player(proxied)
    account = sign_up(player)
    everything = str(stored.contents(proxied.settings["database_url"])) + proxied.log.read_text()
    assert "$argon2id$" in everything
    code = account["recovery_code"]
    for secret in (PASSWORD, code, code.replace("-", ""), player.http.cookies["khufu_session"]):
        assert secret not in everything


def test_signing_in_renews_the_token_and_the_old_one_opens_nothing(server, new_player):
    player = new_player()
    give_up(player, 1)
    tokens = [player.http.cookies["khufu_session"]]
    account = sign_up(player)
    tokens.append(player.http.cookies["khufu_session"])
    sign_in(player, account)
    for token in tokens:
        cookie = {"cookie": f"khufu_session={token}"}
        assert fetch(f"{server.url}/api/history", headers=cookie).json()["games"] == []
    assert len(history(player)) == 1


def test_a_page_extends_the_cookie_and_a_reload_that_crosses_a_sign_in_cannot_undo_it(new_player):
    player = new_player()
    assert "khufu_session" in player.http.get("/stats").cookies
    reload = player.http.build_request("GET", "/stats", headers={"cache-control": "max-age=0"})
    account = sign_up(player)
    player.http.send(reload).raise_for_status()
    assert username_of(player) == account["username"]


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_cookies_are_hidden_from_scripts_and_other_sites_and_secure_under_https(proxied, new_player, scheme):
    player = new_player(proxied)
    player.http.headers["x-forwarded-proto"] = scheme
    answer = post(player, "", username=f"over {scheme}", password=PASSWORD)
    assert (len(answer.headers.get_list("set-cookie")), answer.headers["cache-control"]) == (2, "no-store")
    for cookie in answer.headers.get_list("set-cookie"):
        attributes = set(cookie.lower().split("; "))
        assert {"httponly", "samesite=lax"} <= attributes
        assert ("secure" in attributes) == (scheme == "https")


@pytest.mark.parametrize("headers", [{"origin": "http://elsewhere.test"}, {"sec-fetch-site": "cross-site"}])
def test_another_site_can_do_nothing_to_an_account(new_player, headers):
    player = new_player()
    account = sign_up(player)
    body = {**account, "password": PASSWORD, "new_password": "taken over"}
    for action in ("", "/sign-in", "/sign-out", "/password", "/recovery-code", "/recover", "/delete"):
        assert player.http.post(f"/api/account{action}", json=body, headers=headers).status_code == 403
    assert player.http.patch("/api/preferences", json={"theme": "day"}, headers=headers).status_code == 403
    assert username_of(player) == account["username"]


def test_pages_have_a_strict_policy_and_need_no_more(new_player):
    player = new_player()
    code = give_up(player, 1).code
    pages = [
        player.http.get(path) for path in ("/account", "/account/recover", "/stats", f"/t/{code}/rounds/1")
    ]
    sign_up(player)
    for page in (*pages, player.http.get("/account")):
        policy = page.raise_for_status().headers["content-security-policy"]
        assert re.match(r"default-src 'self';.*frame-ancestors 'none'", policy)
        assert "unsafe" not in policy
        assert page.headers["cache-control"] == "no-store"
        assert not re.search(r"<style| style=| on\w+=", page.text)


def test_guessing_is_limited_and_never_locks_the_owner_out(player_at):
    school, home = "198.51.100.1", "198.51.100.2"
    usual_browser = player_at(school)
    account = sign_up(usual_browser)
    post(usual_browser, "sign-out")

    stranger = player_at(school)
    assert [guess(stranger, account) for _ in range(50)] == [400] * 10 + [429] * 40
    assert post(stranger, "sign-in", username=account["username"], password=PASSWORD).status_code == 429
    sign_in(player_at(school), account)

    def guess_without_cookies():
        stranger.http.cookies.clear()
        stranger.http.cookies["khufu_browser"] = "made.up"
        return guess(stranger, account)

    assert [guess_without_cookies() for _ in range(31)] == [400] * 29 + [429] * 2
    sign_in(usual_browser, account)
    sign_in(player_at(home), account)
    classmate = player_at(school)
    sign_in(player_at(school), sign_up(classmate))

    recovery = {"username": account["username"], "new_password": PASSWORD}
    wrong_codes = [post(stranger, "recover", recovery_code="x", **recovery).status_code for _ in range(11)]
    assert wrong_codes == [400] * 10 + [429]
    assert post(player_at(school), "recover", recovery_code=account["recovery_code"], **recovery).is_success


def test_a_borrowed_session_cannot_guess_the_password_at_leisure(new_player):
    player = new_player()
    sign_up(player)
    answers = [post(player, "delete", password="a wrong guess").status_code for _ in range(11)]
    assert answers == [400] * 10 + [429]


def test_hashing_leaves_the_event_loop_free_and_its_queue_is_bounded(monkeypatch):
    release = threading.Event()

    class HeldHasher:
        def hash(self, password):
            assert release.wait(60)
            return password.decode()

    monkeypatch.setattr(passwords, "_HASHER", HeldHasher())

    async def crowd():
        waiting = [
            asyncio.create_task(credentials.password_hash("held")) for _ in range(credentials.MOST_WAITING)
        ]
        await asyncio.sleep(0)
        try:
            with pytest.raises(RefusalError) as refusal:
                await credentials.password_hash("one too many")
        finally:
            release.set()
        return (
            refusal.value.code,
            set(await asyncio.gather(*waiting)),
            await credentials.password_hash("room again"),
        )

    # The browser tests may have left a loop running in this thread.
    with ThreadPoolExecutor(1) as elsewhere:
        assert elsewhere.submit(asyncio.run, crowd()).result() == ("busy", {"held"}, "room again")


@pytest.mark.parametrize(
    "body", [{"theme": "pink"}, {"sound": "yes"}, {"admin": True}, {"nickname": "x" * 25}]
)
def test_a_bad_preference_changes_nothing(new_player, body):
    player = new_player()
    assert player.http.patch("/api/preferences", json={"large_ranks": True} | body).status_code == 400
    assert not player.boot("/stats")["preferences"]["large_ranks"]
