"""The page for other sites' frames, as the server sends it."""

import html
import re

import pytest

from khufu import Deal
from tests.support import accounts
from tests.support.fuzz.routes import described_routes
from tests.support.players import fetch


def may_be_framed(answer):
    return "frame-ancestors 'none'" not in answer.headers["content-security-policy"]


def test_it_is_the_same_for_everyone_and_sets_no_cookie(server, new_player):
    path = "/embed/pharaoh?deal=7&passes=2&theme=day"
    player = new_player()
    accounts.sign_up(player)
    player.http.patch("/api/preferences", json={"language": "de", "theme": "oasis"}).raise_for_status()
    player.http.get("/rules?lang=fr")
    theirs, anyones = player.http.get(path), fetch(server.url + path)
    assert theirs.text == anyones.text
    assert '<html lang="en" dir="ltr" data-theme="day"' in theirs.text
    for answer in (theirs, anyones, fetch(f"{server.url}{path}&lang=ar")):
        assert answer.status_code == 200
        assert may_be_framed(answer)
        assert "set-cookie" not in answer.headers
        assert answer.headers["x-robots-tag"] == "noindex"


@pytest.mark.parametrize(
    ("path", "status", "reason"),
    [
        ("/embed", 404, "There is no page at this address."),
        ("/embed/chess", 404, "game"),
        ("/embed/pyramid?deal=0", 400, "deal"),
        ("/embed/pyramid?passes=9", 400, "house rules that Pyramid cannot be played with"),
        ("/embed/pyramid?theme=pink", 400, "The theme must be one of these: night, day, oasis, contrast."),
        ("/embed/pyramid?lang=tlh", 400, "The language must be one of these: en, "),
    ],
)
def test_a_bad_address_says_what_is_wrong_inside_the_frame(server, path, status, reason):
    answer = fetch(server.url + path)
    assert answer.status_code == status
    assert reason in html.unescape(re.search(r'<p class="muted">(.*)</p>', answer.text)[1])
    assert may_be_framed(answer)
    assert "set-cookie" not in answer.headers


def test_a_deal_that_is_written_loosely_leads_to_the_same_frame(server):
    cards = ",".join(Deal.numbered(7).codes)
    answer = fetch(f"{server.url}/embed/pyramid", params={"deal": cards, "lang": "es"})
    assert answer.headers["location"].startswith("/embed/pyramid?lang=es&deal=")
    assert "set-cookie" not in answer.headers


def test_every_other_address_refuses_to_be_framed(new_player):
    player = new_player()
    values = {"game": "pyramid", "code": player.new_table()}
    paths = {
        re.sub(r"{(\w+)}", lambda name: values.get(name[1], "1"), path)
        for path in described_routes()["paths"]
    }
    assert {"/", "/account", "/play/pyramid", "/admin"} < paths
    paths |= {"/embedded", "/play/embed/pyramid", "/?next=/embed/pyramid", "/static/embed/"}
    assert [path for path in sorted(paths) if may_be_framed(player.http.get(path))] == ["/embed/pyramid"]
