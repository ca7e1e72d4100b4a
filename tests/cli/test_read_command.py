"""`khufu read`."""

import pytest

from tests.support.screenshots import played, saved, screenshot, shown_by

POSITION = played(2, "open-stock", 9)


@pytest.fixture(scope="module")
def picture():
    return saved(screenshot(POSITION))


def test_it_prints_a_position_and_says_what_to_check(khufu, picture, tmp_path):
    (file := tmp_path / "game.png").write_bytes(picture)
    run = khufu("read", file)
    assert run.status == 0
    assert tuple(run.out.split()[:28]) == shown_by(POSITION)[0]
    assert run.err.splitlines() == [
        "khufu: Solve this with --game open-stock.",
        "khufu: Check these against the picture: the waste, the stock.",
    ]


def test_json_from_standard_input(khufu, picture):
    (answer,) = khufu("read", "-", "--game", "Open-Stock", "--json", stdin=picture).objects
    pyramid, waste, stock, _ = shown_by(POSITION)
    assert (answer["pyramid"], answer["doubtful"], answer["game"]) == (list(pyramid), [], "open-stock")
    assert answer["position"].endswith(f"Waste: ?* {waste}\nStock: {stock} ?*")


def test_what_cannot_be_read_is_named(khufu, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deal.txt").write_text("1")
    assert [khufu("read", name) for name in ("deal.txt", "none.png", ".")] == [
        (1, "", "khufu: deal.txt: That file is not a PNG, JPEG, WebP, GIF or BMP picture.\n"),
        (1, "", "khufu: Cannot read none.png: No such file or directory.\n"),
        (1, "", "khufu: Cannot read .: It is a folder.\n"),
    ]
