// The game that one person is playing on this page: an ordinary game, a level, a daily challenge or a run.
// Its session is a `DeviceSession`, except on a daily deal that is still secret, and so stays on the server.

import { computed, signal } from "@preact/signals";
import { Clock } from "../components/clock.js";
import { unlessHeld } from "../components/frames.js";
import { GameBoard } from "../components/game/game-board.jsx";
import { leaveUnwritten, store, sync } from "../device/exchange.js";
import { isUnfinished } from "../device/kept-game.js";
import { keep, recall } from "../device/owner.js";
import { knowsSolution, noteRecords } from "../device/records.js";
import { DeviceSession } from "../session/device-session.js";
import { TableSession } from "../session/table-session.js";
import { isGradedDeal, notePlayed, setupOf } from "./dealing.js";

/** @import { KeptGame } from "../device/kept-game.js" */
/** @import { GameSetup } from "../engine/house.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { BoardView, Round } from "../server/protocol.js" */
/** @import { Run } from "../session/log-board.js" */
/** @import { Session } from "../session/session.js" */
/** @typedef {{round: Round, board: BoardView, position: Position, run: Run | null}} Game */

/** Null while the page shows something else. */
export const session = signal(/** @type {(Session & Game) | null} */ (null));
/** What the screen shows. `deal` changes whenever other cards are laid out. */
export const shown = computed(() => {
  const game = /** @type {Game | undefined} */ (session.value?.shown.value);
  return game ? { ...game, deal: `${opened} ${game.round.number}` } : null;
});
export const cards = new GameBoard({ onMove: (move) => playing().move(move) });
export let clock = new Clock(0);

let opened = 0;
/** What the next action on the board sets aside. @type {KeptGame[]} */
let displaced = [];
/** @type {string | null | undefined} */
let lastWhenOpened;

/** The game as it stands, which may be a move ahead of `shown`. */
export const playing = () => /** @type {Session & Game} */ (session.peek());

/** Null in a game that stays on the server, where there is no help. */
export function onDevice() {
  const current = session.peek();
  return current instanceof DeviceSession ? current : null;
}

/** Whether the player has made a move, even one since undone. @param {Game} game */
export const isBegun = ({ round, board }) => Boolean(board.moves || board.future?.length || round.number > 1);

/** @param {Game} game */
export const isOver = ({ board, run }) => run?.over ?? board.state !== "playing";

/** The player has neither asked for this deal nor touched it. */
export const isOnlyLookedAt = () => onDevice()?.kept.activeAt === 0;

/** Whether the deal is known to have a win. @param {Round} round */
export const isWinnable = ({ rules, deal }) =>
  isGradedDeal(rules, deal) || Boolean(onDevice()?.kept.winnable);

/** The board in hand, as the coach is asked about it. @param {Game} game */
export const asPlayed = ({ round: { rules, deal }, board }) => ({
  game: rules.game,
  house: rules.house,
  deal,
  moves: board.history,
});

/** @param {KeptGame} kept */
export const sessionOf = (kept) =>
  new DeviceSession({ store, sync }, /** @type {GameSetup} */ (setupOf(kept)), kept, unlessHeld);

/** Puts a game on the screen, or none. @param {Session | null} next @param {KeptGame[]} others What playing it sets aside. */
export function play(next, others = []) {
  pause();
  session.peek()?.close();
  opened++;
  displaced = others;
  lastWhenOpened = next?.board?.last;
  const paused = recall("clock");
  clock = new Clock(Math.max(next?.board?.ms ?? 0, paused?.code === next?.code ? (paused?.ms ?? 0) : 0));
  if (next) next.stamp = () => ({ ms: clock.ms });
  session.value = /** @type {Session & Game} */ (next);
}

/** Plays a new game in place of this one, which is set aside, or ended if it is a run. @param {KeptGame} kept */
export async function replaceWith(kept) {
  pause();
  const left = onDevice();
  const spent = displaced.filter((other) => !isUnfinished(other)).map(sessionOf);
  const writes = [...spent, ...(left && !left.kept.daily ? [left] : [])].map((each) =>
    putAway(each, each.run ? "end_run" : "set_aside"),
  );
  play(sessionOf(kept));
  await Promise.all([...writes, store.change({ key: kept.key }, (stored) => stored ?? kept)]);
}

/** It counts once for a game, or for a whole run. */
export function noteHelp() {
  const current = onDevice();
  if (current && !current.kept.over && !current.kept.log.some(({ type }) => type === "help"))
    current.act({ type: "help" });
}

/** A level's solution could be copied in another try, so it counts as help there too. */
export function noteSolutionSeen() {
  const level = session.peek()?.run?.level;
  if (!level) return;
  noteRecords({ solutions: { [level]: Date.now() } });
  playing().act({ type: "solution" });
}

export function pause() {
  if (!clock.running) return;
  onDevice()?.act({ type: "pause" });
  // A page that is closing may not live to finish that write.
  keep("clock", { code: playing().code, ms: clock.ms });
  clock.run(false);
}

function setClock() {
  const current = session.peek();
  if (!current) return;
  const { round, board } = current;
  const over = isOver(current);
  if (over && round.board?.last === board.last) clock.stopAt(board.ms);
  // A ranked game is timed by the server, from its start and without a break.
  clock.catchUp(
    current instanceof TableSession && round.ranked && !over ? current.now() - round.starts_at : board.ms,
  );
  clock.run(!over && (round.ranked || isBegun(current)) && !document.hidden);
}

/** A deal that was never touched is only forgotten. @param {DeviceSession} left @param {"set_aside" | "end_run"} type */
function putAway(left, type) {
  const { key, log } = left.kept;
  left.close();
  if (!log.length) return store.change({ key }, (stored) => (stored?.log.length ? undefined : null));
  // What is put away is not to be shown again on its way out.
  left.deliver = () => {};
  left.act({ type });
  return left.written;
}

let noted = "";
shown.subscribe((game) => {
  setClock();
  if (!game) return;
  const { round, board, run, deal } = game;
  if (deal !== noted && typeof round.deal === "number") notePlayed(round.rules.game, [round.deal]);
  noted = deal;
  if (board.last !== lastWhenOpened)
    for (const kept of displaced.splice(0)) putAway(sessionOf(kept), "set_aside");
  if (run?.level && run.met) noteRecords({ stars: { [run.level]: run.stars } });
  else if (run?.level && isBegun(game) && knowsSolution(run.level)) noteHelp();
  else if (run?.over && !run.level)
    noteRecords({
      best_runs: [{ game: round.rules.game, house: round.rules.house, points: run.tally.points }],
    });
});
document.addEventListener("visibilitychange", () => (document.hidden ? pause() : setClock()));
addEventListener("pagehide", () => {
  pause();
  const current = onDevice();
  if (current?.unwritten.some((action) => action.type !== "pause"))
    leaveUnwritten(current.kept, current.unwritten);
});
