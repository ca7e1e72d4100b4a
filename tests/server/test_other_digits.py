"""Codes and numbers as an Arabic, Persian or East Asian keyboard types them."""

import pytest

from khufu import Deal
from tests.support import accounts
from tests.support.events import host_event

ASCII = "".join(map(chr, range(0x21, 0x7F)))
KEYBOARDS = {
    "arabic": str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩"),
    "persian": str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"),
    "full-width": {ord(each): ord(each) + 0xFEE0 for each in ASCII},
}


@pytest.fixture(params=KEYBOARDS)
def typed(request):
    """With the direction mark that copying from an Arabic page brings along."""
    return lambda text: "\u200f" + text.translate(KEYBOARDS[request.param])


def with_a_digit(make):
    return next(code for code in iter(make, None) if any(map(str.isdigit, code)))


def leads_to(player, path, **query):
    return player.http.get(path, params=query or None).headers.get("location")


def test_an_events_code(typed, new_player):
    player, code = new_player(), with_a_digit(lambda: host_event(new_player()).view["code"])
    assert leads_to(player, "/e", code=typed(code.upper())) == f"/e/{code}"
    assert leads_to(player, f"/t/{typed(code)}") == f"/e/{code}"


def test_a_tables_code(typed, new_player):
    player = new_player()
    code = with_a_digit(player.new_table)
    assert leads_to(player, f"/t/{typed(code)}") == f"/t/{code}"


def test_a_recovery_code(typed, new_player):
    account = accounts.sign_up(new_player())
    asked = {"username": account["username"], "recovery_code": typed(account["recovery_code"])}
    assert accounts.post(new_player(), "recover", new_password="a new password", **asked).is_success


def test_a_deals_number_and_its_cards(typed, new_player):
    player, deal = new_player(), Deal.numbered(617)
    assert leads_to(player, "/play/pyramid", deal=typed("617")) == "/play/pyramid?deal=617"
    assert player.http.get("/play/pyramid", params={"passes": typed("2")}).is_success
    assert Deal.parse(typed("Deal 617")) == Deal.parse(typed(str(deal))) == deal


def test_a_day(typed, new_player):
    assert (
        new_player().http.get("/api/daily", params={"day": typed("2025-06-01")}).json()["day"] == "2025-06-01"
    )
