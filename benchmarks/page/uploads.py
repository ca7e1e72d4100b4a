"""Taps in a game while 500 others, played without a connection, go to the server."""

import time

from playwright.sync_api import Browser

from benchmarks.page.phone import phone
from benchmarks.page.taps import a_won_game, spread, tap_through
from tests.browser.playing import run_script, wait_until_stored

GAMES = 500
_PLAY_MANY = """
import { GameStore } from "ui/device/game-store";
import { newGame } from "ui/device/kept-game";
import { moveOf, stockMove, takesOf } from "ui/engine/position";
import { boot } from "ui/server/boot";
import { DeviceSession } from "ui/session/device-session";

export default async (games) => {
    const store = new GameStore();
    let moves = 0;
    for (let deal = 1001; deal <= 1000 + games; deal++) {
        const kept = newGame({ owner: "guest", game: "pharaoh", house: {}, goal: 28, deal });
        const nowhere = { change: () => kept, on: () => () => {} };
        const session = new DeviceSession({ store: nowhere }, boot.games.pharaoh, kept);
        for (; session.board.state === "playing"; moves++) {
            const [take] = takesOf(session.position);
            session.move(take ? moveOf(session.position, take) : stockMove(session.position));
        }
        session.act({ type: "set_aside" });
        await store.change({ key: kept.key }, () => session.kept);
    }
    return moves;
};"""


def print_upload_costs(browser: Browser, url: str) -> None:
    with phone(browser) as page:
        selectors = a_won_game(page, url)
        page.context.set_offline(True)
        moves = run_script(page, _PLAY_MANY, GAMES)
        sent = []
        page.on("requestfinished", lambda request: "/api/logs" in request.url and sent.append(request))
        started = time.time()
        page.context.set_offline(False)
        painted, _ = tap_through(page, selectors[:40])
        wait_until_stored(page)
        count = page.evaluate("fetch('/api/history').then((answer) => answer.json())")["count"]
        assert count == GAMES + 1, count
        size = sum(len(each.post_data_buffer or b"") + each.sizes()["responseBodySize"] for each in sent)
        print(
            f"{GAMES} games of {moves:,} moves uploaded in {time.time() - started:.0f} s: "
            f"{size / moves:.0f} bytes a move; taps meanwhile painted {spread(painted)}"
        )
