import ssl
import sys
from contextlib import closing

import httpx
import pytest
from limits import parse

from khufu.common import limits
from khufu.common.clock import Clock
from khufu.server import rate_limits
from tests.support.loops import run_async
from tests.support.players import PATIENCE, fetch
from tests.support.servers.ports import Port
from tests.support.servers.services import Nginx, has_ipv6, wait_for


def test_https_gives_a_secure_cookie_and_a_working_socket(cluster, visitor):
    player = visitor()
    page = player.http.get("/")
    assert {"Secure", "HttpOnly"} <= set(page.headers["set-cookie"].split("; "))
    assert "max-age" in page.headers["strict-transport-security"]
    player.visit("/").play("draw")
    assert player.visit("/").board["history"] == ["draw"]
    table = player.http.post("/api/tables", headers={"origin": cluster.nginx.url}).json()
    assert table["url"] == f"{cluster.nginx.url}/t/{table['code']}"
    assert player.http.post("/api/tables", headers={"origin": "https://other.test"}).status_code == 403


def test_plain_http_is_sent_to_https(cluster):
    answer = fetch(f"http://127.0.0.1:{cluster.nginx.plain_port.number}/rules?a=1")
    assert answer.headers["location"] == "https://cards.example.org/rules?a=1"


@pytest.mark.skipif(not has_ipv6(), reason="This machine has no IPv6")
def test_both_ports_answer_over_ipv6(cluster):
    nginx = cluster.nginx
    with httpx.Client(
        trust_env=False, timeout=PATIENCE, verify=ssl.create_default_context(cafile=nginx.certificate)
    ) as http:
        assert http.get(f"http://[::1]:{nginx.plain_port.number}/").status_code == 301
        assert http.post(f"https://[::1]:{nginx.port}/api/tables").status_code == 200


def test_a_certificate_can_be_renewed(cluster):
    challenge = cluster.nginx.folder / ".well-known" / "acme-challenge" / "token"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    url = f"http://127.0.0.1:{cluster.nginx.plain_port.number}"
    assert fetch(f"{url}/.well-known/acme-challenge/token").text == "proof"
    assert fetch(f"{url}/fullchain.pem").status_code == 301


def test_during_a_restart_a_page_says_so_and_tries_again():
    with closing(Port()) as stopped, Nginx([stopped.number]) as nginx:
        trust = ssl.create_default_context(cafile=nginx.certificate)
        for method, path in (("GET", "/t/abc"), ("POST", "/api/tables"), ("GET", "/healthz")):
            answer = httpx.request(method, nginx.url + path, verify=trust, trust_env=False, timeout=PATIENCE)
            assert (answer.status_code, answer.headers["content-type"]) == (502, "text/html")
            assert "Khufu will be back in a moment" in answer.text
            assert 'http-equiv="refresh"' in answer.text


def test_health_is_public_and_metrics_are_not(cluster, visitor):
    http = visitor().http
    assert http.get("/healthz").json() == {"status": "ok"}
    assert (
        http.get("/metrics", headers={"authorization": f"Bearer {cluster.metrics_token}"}).status_code == 404
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more than one loopback address")
def test_an_address_has_one_limit_on_all_nodes_and_harms_no_other(cluster, visitor):
    greedy, allowed = visitor("127.0.0.2"), 10

    async def on_a_third_node():
        counter = rate_limits.RateLimits(cluster.redis.url, Clock())
        for _ in range(parse(limits.NEW_TABLES.rate).amount - allowed):
            await counter.spend(limits.NEW_TABLES, "127.0.0.2")

    run_async(on_a_third_node())
    # Claiming another address changes nothing.
    answers = [
        greedy.http.post("/api/tables", headers={"x-forwarded-for": f"10.0.0.{count}"}).status_code
        for count in range(allowed + 4)
    ]
    assert answers == [200] * allowed + [429] * 4
    assert visitor("127.0.0.2").http.post("/api/tables").json()["reason"] == str(limits.NEW_TABLES.reason)
    assert visitor("127.0.0.3").new_table()


def test_a_player_has_one_limit_on_chat_and_one_on_sockets(cluster, visitor):
    player, allowed = visitor(), parse(limits.CHAT.rate).amount
    code = player.new_table()
    tabs = [player.open(f"/ws/{code}", cluster.nodes[n % 2].url) for n in range(limits.SOCKETS_A_PLAYER)]
    tabs[0].do("sit", name="Ann")
    sent = [(tab, tab.send("say", text="Hi")) for tab in tabs[: allowed + 4]]
    answers = [tab.answer(command).get("code") for tab, command in sent]
    assert answers.count("too_many") >= 4

    def one_more_is_refused():
        tab = player.open(f"/ws/{code}")
        tab.socket.close()
        return tab.closed == "too_many"

    wait_for(one_more_is_refused)
