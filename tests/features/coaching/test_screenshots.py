import http.client
import json
import sys

import psutil
import pytest
from fastapi import Request
from PIL import Image

from khufu.common.clock import Clock
from khufu.common.refusals import RefusalError
from khufu.features.coaching.screenshots import Uploads
from khufu.pictures import MAX_BYTES
from tests.support.loops import run_async
from tests.support.screenshots import played, saved, screenshot, shown_by

ADDRESS = "/api/solver/picture"
GAME = played(3, "open-stock", 9)


@pytest.fixture(scope="module")
def picture():
    return saved(screenshot(GAME))


def test_a_screenshot_is_read_with_its_piles_uncounted(new_player, picture):
    read = new_player().http.post(ADDRESS, content=picture, timeout=60).json()

    pyramid, waste, stock, _ = shown_by(GAME)
    assert (read["game"], read["problem"]) == ("open-stock", None)
    assert read["cards"] == [*(rank.replace("-", "--") for rank in pyramid), stock, "?*"]
    assert read["wastes"] == [["?*", waste]]
    left, top, right, bottom = read["frame"]
    assert left < 0.2 < 0.8 < right
    assert 0.1 < top < 0.3 < 0.6 < bottom < 0.9


@pytest.mark.parametrize(
    ("spoil", "status", "reason"),
    [
        (lambda picture: picture[: len(picture) // 2], 400, "damaged or incomplete"),
        (lambda _: b"[" * 20_000, 400, "is not a PNG"),
        (lambda _: b"", 400, "is not a PNG"),
        (lambda _: saved(Image.new("L", (300, 300), 90)), 400, "No pyramid"),
        (lambda _: saved(Image.new("1", (6000, 6000))), 413, "million pixels"),
    ],
    ids=["truncated", "text", "empty", "no pyramid", "pixels"],
)
def test_a_bad_file_is_refused_in_the_players_language(new_player, picture, spoil, status, reason):
    player, file = new_player(), spoil(picture)
    english, french = (
        player.http.post(ADDRESS, content=file, headers={"khufu-language": code}, timeout=60)
        for code in ("en", "fr")
    )
    assert (english.status_code, french.status_code) == (status, status)
    assert reason in english.json()["reason"]
    assert reason not in french.json()["reason"]


@pytest.mark.parametrize("declared", [True, False])
def test_too_many_bytes_are_refused_before_the_body_ends(server, declared):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=15)
    connection.putrequest("POST", ADDRESS)
    connection.putheader(*(("Content-Length", str(10**10)) if declared else ("Transfer-Encoding", "chunked")))
    connection.endheaders(None if declared else b"%x\r\n" % 10**9 + bytes(MAX_BYTES + 1))
    answer = connection.getresponse()
    assert (answer.status, json.load(answer)["code"]) == (413, "too_large")
    connection.close()


def test_pictures_count_as_searches(new_player):
    player = new_player()
    statuses = [player.http.post(ADDRESS, timeout=60).status_code for _ in range(301)]
    assert statuses == [400] * 300 + [429]


def test_the_pictures_in_memory_are_bounded_and_give_their_room_back():
    uploads = Uploads(10)

    def held(body):
        async def receive():
            return {"type": "http.request", "body": body}

        return uploads.held(Request({"type": "http"}, receive), Clock())

    async def upload():
        async with held(bytes(6)):
            with pytest.raises(RefusalError, match="very busy"):
                await held(bytes(6)).__aenter__()
        async with held(bytes(10)) as picture:
            assert picture == bytes(10)

    run_async(upload())


@pytest.mark.skipif(sys.platform != "linux", reason="It reads which libraries a process has loaded.")
def test_only_a_worker_loads_pillow(server, new_player, picture):
    def has_pillow(process):
        return any("PIL" in each.path for each in process.memory_maps())

    assert new_player().http.post(ADDRESS, content=picture, timeout=60).is_success
    main = psutil.Process(server.process.pid)
    assert not has_pillow(main)
    assert any(map(has_pillow, main.children()))
