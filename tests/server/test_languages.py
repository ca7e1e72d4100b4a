"""Which language a visitor is answered in."""

import re

from tests.support import accounts

FRENCH = {"accept-language": "fr-CA, en;q=0.5"}


def language_at(player, path, **headers):
    page = player.http.get(path, headers=FRENCH | headers, follow_redirects=True)
    return re.search(r'<html lang="([\w-]+)"', page.text)[1]


def choose(player, code):
    return player.http.patch("/api/preferences", json={"language": code})


def test_a_choice_overrides_the_browser_and_follows_an_account(new_player):
    desk = new_player()
    assert language_at(desk, "/rules") == "fr"
    choose(desk, "de")
    phone = accounts.sign_in(new_player(), accounts.sign_up(desk))

    assert [language_at(phone, path) for path in ("/", "/nowhere")] == ["de", "de"]
    assert phone.http.get("/manifest.webmanifest?lang=de").json()["lang"] == "de"
    assert choose(phone, "tlh").json() == {
        "code": "malformed",
        "reason": phone.http.patch("/api/preferences?lang=de", json={"language": "tlh"}).json()["reason"],
        "field": "language",
    }
    choose(phone, "")
    assert language_at(desk, "/") == "fr"


def test_a_links_language_lasts_until_the_next_choice(new_player):
    player = new_player()
    choose(player, "de")
    redirecting = f"/t/{player.new_table().upper()}"

    assert language_at(player, "/rules?lang=none") == "de"
    assert language_at(player, f"{redirecting}?lang=PT") == "pt-BR"
    assert language_at(player, "/today/deals") == "pt-BR"
    choose(player, "ru")
    assert language_at(player, "/today/deals") == "ru"


def test_a_page_is_answered_in_its_own_language_whatever_another_tab_chose(new_player):
    player = new_player()
    player.http.get("/rules?lang=ru")

    def refusal(**headers):
        return player.http.get("/api/nowhere", headers=headers).json()["reason"]

    assert not refusal().isascii()
    assert refusal(**{"khufu-language": "en"}) == "There is no page at this address."
