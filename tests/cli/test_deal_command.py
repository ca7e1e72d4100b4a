import pytest

from khufu import Deal
from khufu.engine import GAMES


def test_a_deal_is_one_line_when_piped(khufu):
    assert khufu("deal", 617) == (0, f"{Deal.numbered(617)}\n", "")


@pytest.mark.parametrize("game", GAMES)
def test_a_board_reads_back_as_the_same_deal(khufu, game):
    for number in (1, 7, 13, 617, 2**31 - 1):
        board = khufu("deal", number, "--game", game).out
        assert board.startswith(f"{GAMES[game].name}, deal {number}\n")
        [read] = khufu("deal", "--file", "-", "--game", game, "--json", stdin=board).objects
        assert read["deal"] == str(Deal.numbered(number))


def test_json_reads_back_as_the_same_cards(khufu):
    [printed] = khufu("deal", 2, "--json").objects
    assert printed == {"deal": 2, "cards": list(Deal.numbered(2).codes)}
    assert Deal.parse(str(printed["cards"])) == Deal.numbered(2)


def test_cards_need_no_quotes(khufu):
    assert khufu("deal", *(card.label for card in Deal.numbered(3).cards)).out == f"{Deal.numbered(3)}\n"


def test_a_file_from_windows(khufu, tmp_path):
    file = tmp_path / "my deals.txt"
    file.write_bytes(f"Mine\r\n1\r\n{Deal.numbered(2)}\r\n".encode("utf-16"))
    assert khufu("deal", "--file", file, "--game", "giza").out == f"{Deal.numbered(1)}\n{Deal.numbered(2)}\n"
