// Moves that a release which played over a socket had not yet sent. They join their games on this device.

import { store, sync } from "../device/device.js";
import { chainOf, isOnBoard, unsent } from "../device/kept-game.js";
import { boardAfter, roundOf } from "../session/log-board.js";
import { setupOf } from "./opening.js";

/** @import { LogAction } from "../server/protocol.js" */
/** @typedef {LogAction & {after?: string | null}} Command */

const KEY = /^khufu\.pending:\/ws\/([0-9a-f]{24})$/;

/** Throws `ApiError` without the server, and leaves them for next time. @param {import("./game.js").SoloGame} game */
export async function takeUpLeftovers(game) {
  for (const { storage, key, code } of leftovers()) {
    /** @type {Command[]} */
    const commands = JSON.parse(storage.getItem(key) ?? "[]").filter(isOnBoard);
    try {
      if (await sync.downloadOne(code)) await append(code, commands);
      // The server never had the game, so only the page's address can say which deal it was.
      else if (!game.begun && location.search)
        for (const command of commands) game.client.act(asked(command));
      storage.removeItem(key);
    } catch (error) {
      // A ranked game's socket still sends its own.
      if (Object(error).code !== "ranked") throw error;
    }
  }
}

function leftovers() {
  try {
    return [sessionStorage, localStorage].flatMap((storage) =>
      Object.keys(storage).flatMap((key) => (KEY.test(key) ? [{ storage, key, code: key.slice(-24) }] : [])),
    );
  } catch {
    return [];
  }
}

/** @param {Command} command @returns {any} */
const asked = ({ type, move, steps }) => ({ type, move, steps });

/** If the game has gone another way since, the server makes this one a game of its own. @param {string} code @param {Command[]} commands */
function append(code, commands) {
  return store.change({ code }, (kept) => {
    const setup = kept && setupOf(kept);
    const fresh = commands.filter(({ id }) => kept && !chainOf(kept.log).includes(id));
    if (!setup || !fresh.length) return;
    const shared = kept.log.slice(0, kept.log.findIndex(({ id }) => id === fresh[0].after) + 1);
    const at = Date.now();
    const log = [...shared, ...fresh.map((each) => ({ ...asked(each), id: each.id, ms: each.ms ?? 0, at }))];
    const { score, state } = boardAfter(roundOf(setup, kept), log);
    return { ...unsent(kept), log, score, over: state !== "playing", activeAt: at };
  });
}
