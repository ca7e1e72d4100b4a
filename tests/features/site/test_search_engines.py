import re
from urllib.robotparser import RobotFileParser
from xml.etree import ElementTree

import httpx
import pytest

from khufu.app import FEATURES
from khufu.engine import GAMES
from khufu.locales import Languages


@pytest.fixture
def http(new_player):
    return new_player().http


def canonical(page):
    return re.findall(r'<link rel="canonical" href="([^"]*)"', page.text)


def test_each_public_page_has_its_own_title_description_and_address(http, server):
    pages = {path: http.get(path).raise_for_status() for path in FEATURES.public_pages}

    for path, page in pages.items():
        assert "x-robots-tag" not in page.headers
        assert canonical(page) == [server.url + path]
    for pattern in (r"<title>(.+)</title>", r'name="description" content="(.+)"'):
        assert len({re.search(pattern, page.text)[1] for page in pages.values()}) == len(pages)


def test_a_page_names_its_alternates_and_the_sitemap_lists_them(http, server):
    page, bare = http.get("/play/giza?deal=3&lang=de"), f"{server.url}/play/giza"
    alternates = dict(re.findall(r'rel="alternate" hreflang="([^"]*)" href="([^"]*)"', page.text))
    listed = [
        each.text for each in ElementTree.fromstring(http.get("/sitemap.xml").text).iterfind(".//{*}loc")
    ]

    assert canonical(page) == [f"{bare}?lang=de"]
    assert alternates == {"x-default": bare} | {code: f"{bare}?lang={code}" for code in Languages().by_code}
    assert set(alternates.values()) < set(listed)
    assert {httpx.URL(address).path for address in listed} == set(FEATURES.public_pages)


def test_robots_are_sent_to_the_sitemap(http, server):
    robots = RobotFileParser()
    robots.parse(http.get("/robots.txt").text.splitlines())

    assert robots.site_maps() == [f"{server.url}/sitemap.xml"]
    assert all(robots.can_fetch("any", path) for path in FEATURES.public_pages)


def test_every_other_page_is_kept_out(new_player):
    player = new_player()
    private = ["/account", "/stats", "/admin", "/e/none", "/c/none", "/daily/challenge", "/play/giza?deal=0"]
    for path in [f"/t/{player.new_table()}", *private]:
        page = player.http.get(path)
        assert (page.headers["x-robots-tag"], canonical(page)) == ("noindex", []), path


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_has_its_rules_without_scripts(http, game):
    steps = re.compile(r"<ol>.*?</ol>", re.DOTALL)
    without_scripts = re.search(r"<noscript>.*?</noscript>", http.get(f"/play/{game}").text, re.DOTALL)[0]

    assert steps.search(without_scripts)[0] == steps.search(http.get(f"/rules/{game}").text)[0]
