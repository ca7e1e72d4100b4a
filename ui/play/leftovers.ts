// Moves that a release which played over a socket had not yet sent. They join their games on this device.

import { store, sync } from "../device/exchange";
import { chainOf, isOnBoard, unsent } from "../device/kept-game";
import { keep, namesKept, recall } from "../device/owner";
import type { LogAction } from "../server/protocol";
import { playedIn } from "../session/log-board";
import { setupOf } from "./dealing";
import { isBegun, onDevice, playing } from "./game";

type Command = LogAction & { after?: string | null };

const PENDING_ALONE = /^pending:\/ws\/[0-9a-f]{24}$/;

/** Throws `ApiError` without the server, and leaves them for next time. */
export async function takeUpLeftovers() {
  for (const name of namesKept().filter((each) => PENDING_ALONE.test(each))) {
    const code = name.slice(-24);
    const commands: Command[] = recall(name)?.filter(isOnBoard) ?? [];
    try {
      if (await sync.downloadOne(code)) await append(code, commands);
      // The server never had the game, so only the page's address can say which deal it was.
      else if (onDevice() && !isBegun(playing()) && location.search.includes("deal="))
        for (const command of commands) playing().act(asked(command));
      keep(name, null);
    } catch (error) {
      // A ranked game's socket still sends its own.
      if (Object(error).code !== "ranked") throw error;
    }
  }
}

const asked = ({ type, move, steps }: Command): any => ({ type, move, steps });

/** If the game has gone another way since, the server makes this one a game of its own. */
function append(code: string, commands: Command[]) {
  return store.change({ code }, (kept) => {
    const setup = kept && setupOf(kept);
    const fresh = commands.filter(({ id }) => kept && !chainOf(kept.log).includes(id));
    if (!setup || !fresh.length) return;
    const shared = kept.log.slice(0, kept.log.findIndex(({ id }) => id === fresh[0].after) + 1);
    const at = Date.now();
    const log = [...shared, ...fresh.map((each) => ({ ...asked(each), id: each.id, ms: each.ms ?? 0, at }))];
    const { score, state } = playedIn(setup, { ...kept, log }).board;
    return { ...unsent(kept), log, score, over: state !== "playing", activeAt: at };
  });
}
