// Two devices, one with two tabs, play games and runs at random on a bad connection. Run in a page by test_device_sync.py.

import { GameStore } from "../../../ui/device/game-store";
import { isOnBoard, newGame } from "../../../ui/device/kept-game";
import { Sync } from "../../../ui/device/sync";
import { moveOf, stockMove, takesOf } from "../../../ui/engine/position";
import { POINTS_RUN } from "../../../ui/engine/run";
import { request } from "../../../ui/server/api";
import { boot } from "../../../ui/server/boot";
import { DeviceSession } from "../../../ui/session/device-session";

export default async function mixedPlay(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const pick = (list) => list[below(list.length)];
  const setup = boot.games.pyramid;
  let flaky = true;
  const line = async (...sent) => {
    if (flaky && below(5) === 0) throw new Error("dropped");
    const answer = await request(...sent);
    if (flaky && below(5) === 0) throw new Error("dropped");
    return answer;
  };
  const unlessDropped = (error) => {
    if (error.message !== "dropped") throw error;
  };
  const gamesIn = async (store) =>
    (await Promise.all(["current", "aside", "done"].map((status) => store.list("guest", status)))).flat();
  let deals = 0;
  const dealt = () =>
    newGame({
      owner: "guest",
      game: "pyramid",
      house: {},
      goal: 28,
      deal: ++deals,
      run: deals % 2 ? null : POINTS_RUN,
    });
  const open = (tab, kept) => {
    tab.session?.close();
    tab.session = new DeviceSession(tab, setup, kept);
  };
  const load = async (tab) => {
    await tab.session?.written;
    tab.store = new GameStore(tab.device);
    tab.sync = new Sync(tab.store, "guest", line);
    const games = (await gamesIn(tab.store)).sort((a, b) => b.deal - a.deal);
    open(tab, games[below(2)] ?? games[0] ?? dealt());
  };

  const tabs = [{ device: "phone" }, { device: "phone" }, { device: "desk" }];
  for (const tab of tabs) await load(tab);
  const chains = [];
  const exchanges = [];
  const act = ({ session }, fields) => {
    if (session.act(fields)) chains.push(session.kept.log.filter(isOnBoard).map(({ id }) => id));
  };
  const move = (tab) => {
    const { position } = tab.session;
    const moves = [...takesOf(position).map((take) => moveOf(position, take)), stockMove(position) ?? "draw"];
    act(tab, { type: "move", move: pick(moves) });
  };
  const steps = [
    ...Array(10).fill(move),
    ...Array(4).fill((tab) => exchanges.push(tab.sync.upload().catch(unlessDropped))),
    ...Array(3).fill((tab) => exchanges.push(tab.sync.download().catch(unlessDropped))),
    ...Array(2).fill(() => Promise.all(exchanges)),
    ...Array(2).fill((tab) => act(tab, { type: "undo", steps: 1 })),
    ...Array(2).fill(load),
    (tab) => act(tab, { type: pick(["redo", "restart", "give_up", "end_run", "pause", "help"]) }),
    (tab) => act(tab, { type: "next_board", deal: 1000 + below(1000) }),
    (tab) => {
      if (tab.session.kept.log.length) act(tab, { type: "set_aside" });
      open(tab, dealt());
    },
  ];
  for (let count = 0; count < 250; count++) await pick(steps)(pick(tabs));

  await Promise.all([...exchanges, ...tabs.map(({ session }) => session.written)]);
  flaky = false;
  for (const { sync } of [...tabs, ...tabs]) {
    await sync.upload();
    await sync.download();
  }
  const devices = await Promise.all(tabs.slice(1).map(({ store }) => gamesIn(store)));
  return { chains, devices };
}
