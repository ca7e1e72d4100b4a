import re
import struct

from tests.support.players import fetch


def size_of_png(url):
    content = fetch(url).raise_for_status().content
    assert content.startswith(b"\x89PNG")
    return struct.unpack(">II", content[16:24])


def test_the_manifest_lists_icons_of_the_sizes_it_claims(server):
    icons = fetch(f"{server.url}/manifest.webmanifest").json()["icons"]

    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        assert "{}x{}".format(*size_of_png(server.url + icon["src"])) == icon["sizes"]


def test_icons_are_where_browsers_look_unasked(server):
    assert size_of_png(f"{server.url}/favicon.ico") == (48, 48)
    assert size_of_png(f"{server.url}/apple-touch-icon.png") == (192, 192)


def test_a_shared_link_has_a_preview(server):
    page = fetch(f"{server.url}/rules/pharaoh").text
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page))

    assert "Pharaoh" in tags["title"]
    assert "Seven cards wait face up" in tags["description"]
    assert size_of_png(tags["image"]) == (1200, 630)


def test_of_the_chapters_art_the_service_worker_starts_with_only_what_was_chosen(new_player):
    http = new_player().http

    def chapters_art():
        return sorted(re.findall(r"/static/(chapter-\d+-[a-z]+)", http.get("/service-worker.js").text))

    assert chapters_art() == []
    assert http.patch("/api/preferences", json={"scenery": 11, "card_back": 3}).is_success
    assert chapters_art() == ["chapter-11-scenery", "chapter-3-back"]
    for unknown in ({"scenery": 13}, {"card_back": 1}):
        assert http.patch("/api/preferences", json=unknown).status_code == 400


def test_service_workers_share_their_pages_but_not_a_cookie_a_language_or_a_players_own(server, new_player):
    def kept(language):
        return fetch(f"{server.url}/?anonymous&lang={language}")

    # Each page that is made holds its own time. The store is emptied once a minute, so one pair may differ.
    first, second, third = (kept("de") for _ in range(3))
    assert second.text in (first.text, third.text)
    assert len({each.cookies["khufu_session"] for each in (first, second, third)}) == 3
    assert '<html lang="fr"' in kept("fr").text
    player = new_player()
    player.http.patch("/api/preferences", json={"theme": "oasis"}).raise_for_status()
    assert 'data-theme="oasis"' in player.http.get("/?anonymous&lang=de").text
    assert 'data-theme="oasis"' not in kept("de").text
