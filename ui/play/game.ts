// The game that one person is playing on this page: an ordinary game, a level, a daily level, a run or a puzzle.
// Its session is a `DeviceSession`, except on a daily deal that is still secret, and so stays on the server.

import { computed, signal } from "@preact/signals";
import { Clock } from "../components/clock";
import { unlessHeld } from "../components/frames";
import { GameBoard } from "../components/game/game-board";
import { leaveUnwritten, store, sync } from "../device/exchange";
import { isUnfinished, type KeptGame } from "../device/kept-game";
import { keep, recall } from "../device/owner";
import { knowsSolution, noteRecords } from "../device/records";
import type { GameSetup } from "../engine/house";
import type { Position } from "../engine/position";
import type { BoardView, PuzzleTerms, Round } from "../server/protocol";
import { DeviceSession } from "../session/device-session";
import type { Run } from "../session/log-board";
import type { Session } from "../session/session";
import { TableSession } from "../session/table-session";
import { isGradedDeal, noteAttempt, notePlayed, setupOf } from "./dealing";

export type Game = {
  round: Round;
  board: BoardView;
  position: Position;
  run: Run | null;
  puzzle: PuzzleTerms | null;
};

/** Of so many games, the device remembers where they were lost. */
const LOSSES_KEPT = 50;

/** Null while the page shows something else. */
export const session = signal<(Session & Game) | null>(null);
/** What the screen shows. `deal` changes whenever other cards are laid out. */
export const shown = computed(() => {
  const game = session.value?.shown.value as Game | undefined;
  return game ? { ...game, deal: `${opened} ${game.round.number}` } : null;
});
/** The moves up to the one that the coach last said had lost a game, or those that a review's link made. */
const lost = signal<{ code: string; moves?: string[] }[]>(recall("lost") ?? []);
/** Whether this position is the one after those moves, or follows from it. */
export const mayBeLost = computed(() =>
  lost.value
    .find(({ code }) => code === session.value?.code)
    ?.moves?.every((move, index) => move === shown.value?.board.history?.[index]),
);
export const cards = new GameBoard({ onMove: (move) => playing().move(move) });
export let clock = new Clock(0);

let opened = 0;
/** What the next action on the board sets aside. */
let displaced: KeptGame[] = [];
let lastWhenOpened: string | null | undefined;

/** The game as it stands, which may be a move ahead of `shown`. */
export const playing = () => session.peek() as Session & Game;

/** Null in a game that stays on the server, where there is no help. */
export function onDevice() {
  const current = session.peek();
  return current instanceof DeviceSession ? current : null;
}

/** Whether the player has made a move, even one since undone. */
export const isBegun = ({ round, board, puzzle }: Game) =>
  Boolean(board.moves > (puzzle?.moves.length ?? 0) || board.future?.length || round.number > 1);

export const isOver = ({ board, run }: Game) => run?.over ?? board.state !== "playing";

/** The player has neither asked for this deal nor touched it. */
export const isOnlyLookedAt = () => onDevice()?.kept.activeAt === 0;

/** Whether the deal is known to have a win. */
export const isWinnable = ({ rules, deal }: Round) =>
  isGradedDeal(rules, deal) || Boolean(onDevice()?.kept.winnable);

/** The board in hand, as the coach is asked about it. */
export const asPlayed = ({ round: { rules, deal }, board }: Game) => ({
  game: rules.game,
  house: rules.house,
  deal,
  moves: board.history,
});

export const sessionOf = (kept: KeptGame) =>
  new DeviceSession({ store, sync }, setupOf(kept) as GameSetup, kept, unlessHeld);

/** Puts a game on the screen, or none. @param others What playing it sets aside. */
export function play(next: Session | null, others: KeptGame[] = []) {
  pause();
  session.peek()?.close();
  opened++;
  displaced = others;
  lastWhenOpened = next?.board?.last;
  const paused = recall("clock");
  clock = new Clock(Math.max(next?.board?.ms ?? 0, paused?.code === next?.code ? (paused?.ms ?? 0) : 0));
  if (next) next.stamp = () => ({ ms: clock.ms });
  session.value = next as Session & Game;
}

/** Plays a new game in place of this one, which is set aside, or ended if it is a run. */
export async function replaceWith(kept: KeptGame) {
  pause();
  const left = onDevice();
  const spent = displaced.filter((other) => !isUnfinished(other)).map(sessionOf);
  const writes = [...spent, ...(left && !left.kept.daily ? [left] : [])].map((each) =>
    putAway(each, each.run ? "end_run" : "set_aside"),
  );
  play(sessionOf(kept));
  await Promise.all([...writes, store.change({ key: kept.key }, (stored) => stored ?? kept)]);
}

export function noteLostAfter({ code }: Pick<Session, "code">, moves?: string[]) {
  const others: typeof lost.value = recall("lost") ?? [];
  lost.value = [{ code, moves }, ...others.filter((each) => each.code !== code)].slice(0, LOSSES_KEPT);
  keep("lost", lost.value);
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

/** Those that are off the screen, and whose last actions the store has yet to take. */
const leaving = new Set<DeviceSession>();

/** A deal that was never touched is only forgotten. */
function putAway(left: DeviceSession, type: "set_aside" | "end_run") {
  const { key, log } = left.kept;
  left.close();
  if (!log.length) return store.change({ key }, (stored) => (stored?.log.length ? undefined : null));
  // What is put away is not to be shown again on its way out.
  left.deliver = () => {};
  left.act({ type });
  leaving.add(left);
  return left.written.then(() => leaving.delete(left));
}

let noted = "";
shown.subscribe((game) => {
  setClock();
  if (!game) return;
  const { round, board, run, deal } = game;
  if (deal !== noted && !game.puzzle && typeof round.deal === "number")
    notePlayed(round.rules.game, [round.deal]);
  noted = deal;
  const current = onDevice();
  if (current && !run && !game.puzzle && typeof round.deal === "number" && isBegun(game))
    noteAttempt(round.rules, current.kept.key, round.deal, board.state === "won" && !current.assisted);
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
  for (const game of [...leaving, onDevice()])
    if (game?.unwritten.some((action) => action.type !== "pause")) leaveUnwritten(game.kept, game.unwritten);
});
