// A game alone as this device keeps it: a stored format, described in docs/develop/browser.md. Pure.

import type { GameLog, LogAction } from "../server/protocol";

type OnDevice = {
  /** Its name here. Unlike `code`, its name on the server, it never changes. */
  key: string;
  owner: string;
  /** How many of the log's actions the server has. */
  saved: number;
  /** Why the server would not take the rest. */
  refusal: string | null;
  winnable: boolean;
  /** Of a try at a level that met its goal here. */
  stars?: number;
  /** On this device's clock. 0 for a deal that the player has not asked for or touched. */
  activeAt: number;
};
export type KeptGame = GameLog & OnDevice;

/** These form a chain. Two logs whose chains differ have gone different ways. */
const ON_THE_BOARD = ["move", "undo", "redo", "restart", "give_up", "next_board", "end_run"];
const HELP = ["help", "solution"];

/** Hexadecimal digits. `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(length: number) {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (n) => (n % 16).toString(16)).join("");
}

export const isOnBoard = ({ type }: LogAction) => ON_THE_BOARD.includes(type);

/** Whether the player's history reads differently once the server has it. */
export const changesResults = (action: LogAction) =>
  isOnBoard(action) || action.type === "set_aside" || action.type === "resume";

export const chainOf = (log: LogAction[]) => log.filter(isOnBoard).map(({ id }) => id);

export const lastOf = (log: LogAction[]) => log.findLast(isOnBoard)?.id ?? null;

/** Whether it is a game to go back to, which a puzzle never is. */
export const isUnfinished = ({ over, log, puzzle }: KeptGame) =>
  !over && !puzzle && log.some(({ type }) => type === "move" || type === "next_board");

export function newGame(
  fields: Pick<KeptGame, "owner" | "game" | "house" | "deal" | "goal"> & Partial<KeptGame>,
): KeptGame {
  const untouched = { daily: null, run: null, winnable: false, score: 0, over: false, log: [], activeAt: 0 };
  const names = { key: randomId(12), code: randomId(24) };
  return { ...untouched, ...names, saved: 0, version: 0, refusal: null, ...fields };
}

/** The same moves, to be sent whole. */
export const unsent = (game: KeptGame): KeptGame => ({ ...game, saved: 0, version: 0, refusal: null });

export const STATUSES = ["current", "aside", "done"] as const;

/** A game is `done` if there is nothing to go back to: it was set aside, or is a run that is over. */
export function statusOf(game: KeptGame) {
  if (game.run && game.over) return "done";
  const last = game.log.findLast(({ type }) => type !== "pause" && !HELP.includes(type));
  if (last?.type !== "set_aside") return "current";
  return isUnfinished(game) ? "aside" : "done";
}

export function sendingOf({ log, saved, refusal }: KeptGame) {
  if (saved === log.length) return "saved";
  return refusal ? "refused" : "waiting";
}

/** One game from two copies: `theirs`, with the actions that are fresh in `mine`. Null if they went different ways. */
export function joined(theirs: KeptGame, mine: KeptGame, fresh: LogAction[]): KeptGame | null {
  const known = new Set(theirs.log.map(({ id }) => id));
  const myChain = chainOf(mine.log);
  const behind = chainOf(theirs.log).length > myChain.length;
  // Where play has gone on since, the clock and the status are out of date. Help was had all the same.
  const log = [
    ...theirs.log,
    ...fresh.filter(({ id, type }) => !known.has(id) && (!behind || HELP.includes(type))),
  ];
  const chain = chainOf(log);
  if (myChain.some((id, index) => id !== chain[index]) || (!behind && chain.length > myChain.length))
    return null;
  const { score, over, stars } = behind ? theirs : mine;
  return { ...theirs, log, score, over, stars, activeAt: Math.max(theirs.activeAt, mine.activeAt) };
}

/** What to store for a copy's fresh actions. If another tab has gone another way, the copy becomes a game of its own. */
export function withActions(stored: KeptGame | undefined, mine: KeptGame, fresh: LogAction[]): KeptGame {
  if (!stored) return mine;
  const apart = { ...unsent(mine), key: randomId(12), code: randomId(24), daily: null };
  return joined({ ...stored, refusal: null }, mine, fresh) ?? apart;
}
