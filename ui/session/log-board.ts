// Where a log of actions leads, on a device that holds the whole deal. Pure.

import { isOnBoard } from "../device/kept-game";
import { isDeadEnd } from "../engine/dead-ends";
import type { GameSetup } from "../engine/house";
import { isOver, positionOf, startPosition, unseenSlots } from "../engine/position";
import { NO_BOARDS, runAt, starsFor, type Tally } from "../engine/run";
import { cardsOf } from "../engine/shuffle";
import type { BoardAction, BoardView, GameLog, LogAction, Round, RunTerms } from "../server/protocol";
import { afterCommand } from "./prediction";

export type Played = {
  /** As a table's view has it, but with every card. A run has one for each board. */
  round: Round;
  /** It has every card too. Undo makes none unseen again. */
  board: BoardView & { unseen: number[] };
  /** Null in an ordinary game. */
  terms: RunTerms | null;
  /** The moves that lead to a puzzle's start, which cannot be undone. */
  given: number;
  earlier: Tally;
  /** Whether a run's player has ended it. */
  ended: boolean;
  assisted: boolean;
  /** Whether the coach showed each move on the board, and each that Redo would bring back. */
  coached: boolean[];
};
type Log = Pick<GameLog, "deal" | "daily" | "run" | "puzzle" | "log">;
export type Run = NonNullable<ReturnType<typeof runOf>>;

const HELPS = ["help", "solution", "undo", "restart"];

export function playedIn(setup: GameSetup, { deal, daily, run, puzzle, log }: Log): Played {
  const first = dealt({ ...setup, daily }, deal, 1);
  const start: Played = {
    ...first,
    terms: run ?? null,
    given: 0,
    earlier: NO_BOARDS,
    ended: false,
    assisted: false,
  };
  const after = (played: Played, action: LogAction) => afterAction(played, action) ?? played;
  const moves = puzzle?.moves ?? [];
  const { board } = moves.reduce(
    (played, move) => after(played, { id: "", type: "move", move, ms: 0, at: 0 }),
    start,
  );
  return log.reduce(after, { ...start, board: { ...board, last: null }, given: moves.length });
}

/** Null in an ordinary game. */
export function runOf({ round, board, terms, earlier, ended, assisted }: Played) {
  if (!terms) return null;
  const run = runAt(terms, earlier, positionOf(round, board), board.moves);
  const stars = starsFor(run, terms.par ?? 0, assisted);
  return { ...terms, ...run, assisted, over: ended || run.met, stars };
}

/** Null if the action is not allowed. */
export function afterAction(played: Played, action: LogAction): Played | null {
  const { round, board } = played;
  const { type, id: last } = action;
  const run = runOf(played);
  const ms = Math.max(board.ms, action.ms);
  const over = run ? run.over : board.state !== "playing";
  const assisted = played.assisted || (HELPS.includes(type) && (!over || isOnBoard(action)));
  if (!isOnBoard(action))
    return { ...played, assisted, board: type === "pause" && !over ? { ...board, ms } : board };
  if (run?.over) return null;
  if (type === "end_run") return run && { ...played, ended: true, board: { ...board, ms, last } };
  if (type === "next_board") {
    if (!run?.canDeal) return null;
    const next = dealt(round, action.deal ?? 1, round.number + 1);
    return { ...played, ...next, board: { ...next.board, ms, last }, earlier: run.tally };
  }
  if (run && (type === "give_up" || (!run.canMove && (type === "move" || type === "redo")))) return null;
  const stuck = type === "give_up" && isDeadEnd(positionOf(round, board));
  const next = afterCommand(round, { ...board, stuck }, action as BoardAction, played.given);
  if (!next) return null;
  const unseen = unseenSlots(positionOf(round, next)).filter((slot) => board.unseen.includes(slot));
  const coached =
    type === "move" ? [...played.coached.slice(0, board.moves), Boolean(action.coached)] : played.coached;
  return { ...played, assisted, coached, board: { ...next, unseen, ms, last } };
}

/** The indexes of the moves on the board that the coach showed. */
export const coachedIn = ({ coached, board }: Played) =>
  coached.slice(0, board.moves).flatMap((isCoachs, index) => (isCoachs ? [index] : []));

/** What the player may see of the board. */
export function boardShown({ round, board: { unseen, ...board } }: Played): BoardView {
  const cards = board.cards.map((card, slot) => (unseen.includes(slot) ? null : card));
  return { ...board, cards, stuck: isDeadEnd(positionOf(round, board)) };
}

function dealt(
  setup: GameSetup & Pick<Round, "daily">,
  deal: number | string,
  number: number,
): Pick<Played, "round" | "board" | "coached"> {
  const round: Round = {
    ...{ ...setup, deal, number, cards: cardsOf(deal), mode: "solo", ranked: false, phase: "playing" },
    secret_until: null,
    ...{ starts_at: 0, ends_at: null, players: [], progress: [], board: null, recap: null },
  };
  const start = startPosition(round);
  const { cards, gone, stock, wastes, pass } = start;
  const board = {
    ...{ cards, gone, stock, wastes, pass, history: [], future: [], unseen: unseenSlots(start) },
    ...{ last: null, score: 0, points: 0, moves: 0, ms: 0, stuck: false },
  };
  return { round, coached: [], board: { ...board, state: isOver(start) ? "lost" : "playing" } };
}
