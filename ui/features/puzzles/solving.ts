// The puzzle in hand: how its moves are judged, and what the player can do besides moving.

import { computed, effect, signal, untracked } from "@preact/signals";
import { puzzlePath } from "../../components/links";
import { type Position, positionAfter, slotsOf } from "../../engine/position";
import { cards, type Game, noteHelp, onDevice, playing, replaceWith, shown } from "../../play/game";
import { nameAddress } from "../../play/navigation";
import { newPuzzle } from "../../play/opening";
import { reasonOf } from "../../server/api";
import { outlookOf } from "../coach/outlook";
import { noteAnswer, opened, puzzleFor } from "./collection";
import type { Puzzle } from "./protocol";

/** A wrong move is the one at `index` in the board's history. */
export type Verdict = { isRight: true } | { isRight: false; index: number };

const HELPS = ["help", "undo", "restart"];

/** Names the position on the screen, while that is a puzzle's. */
const moment = computed(() => shown.value?.puzzle && `${shown.value.deal} ${shown.value.board.last}`);
/** What the search has found wrong with an ending, and the move that Hint shows. Each is for one moment. */
const slip = signal<{ moment: unknown; index: number } | null>(null);
const hint = signal<{ moment: unknown; move: string } | null>(null);

export const puzzleOf = ({ puzzle }: Game) => opened.get(puzzle?.id ?? "") as Puzzle;

export const hinted = computed(() => (hint.value?.moment === moment.value && hint.value?.move) || null);

/** Null while the player is to move. */
export const verdict = computed((): Verdict | null => {
  const { puzzle, board } = shown.value ?? {};
  if (!puzzle || !board) return null;
  const index = puzzle.moves.length;
  const first = board.history?.[index];
  if (puzzle.right.length && first)
    return puzzle.right.includes(first) ? { isRight: true } : { isRight: false, index };
  if (board.state === "won") return { isRight: true };
  return slip.value && slip.value.moment === moment.value
    ? { isRight: false, index: slip.value.index }
    : null;
});

/** The coach's words on the move at this index, if the puzzle has any. */
export function reasonAgainst(game: Game, index: number) {
  const history = game.board.history ?? [];
  const step = stepOfSolution(game, history.slice(0, index));
  return puzzleOf(game).wrong.find(({ after, move }) => after === step && move === history[index])?.reason;
}

export async function showHint() {
  const [game, asked] = [playing(), moment.peek()];
  const step = stepOfSolution(game, game.board.history ?? []);
  const move = puzzleOf(game).solution[step] ?? (await search(game))?.moves?.[0];
  if (!move || asked !== moment.peek()) return;
  noteHelp();
  hint.value = { moment: asked, move };
}

/** Leaving a puzzle unanswered counts as a miss. */
export function nextPuzzle() {
  const left = onDevice();
  if (!left?.puzzle) return;
  if (!left.kept.log.length) noteHelp();
  noteAnswer({ code: left.code, puzzle: left.puzzle.id, solved: false });
  const next = puzzleFor();
  nameAddress(puzzlePath(next.id));
  return replaceWith({ ...newPuzzle(next), activeAt: Date.now() });
}

/** How many moves of the solution lead to the same position as these moves do, or -1. */
function stepOfSolution(game: Game, played: string[]) {
  const { moves, solution } = puzzleOf(game);
  const nameOf = ({ gone, stock, pass }: Position) => `${[...gone].sort()} ${stock.length} ${pass}`;
  const after = (line: string[]) => nameOf(positionAfter(game.round, line));
  const wanted = after(played);
  return solution.findIndex((_, count) => after([...moves, ...solution.slice(0, count)]) === wanted);
}

function search(game: Game) {
  const asked = moment.peek();
  return outlookOf(game, { wanted: () => asked === moment.peek() }).catch((error) => void reasonOf(error));
}

/** After each move in an ending, the search looks whether the win is still there. */
moment.subscribe(async (asked) => {
  const game = shown.peek();
  if (!game?.puzzle || game.puzzle.right.length || game.board.state === "won") return;
  const undo = (await search(game))?.undo;
  if (!undo) return;
  // Being told is help, which is how the server learns of the miss.
  noteHelp();
  slip.value = { moment: asked, index: game.board.moves - undo };
});

// As the server will settle it, in tables/rules/puzzles.py.
effect(() => {
  const [found, current] = [verdict.value, shown.value?.puzzle && untracked(onDevice)];
  if (!current?.puzzle) return;
  const helped = current.kept.log.some(({ type }) => HELPS.includes(type));
  const answer = {
    code: current.code,
    puzzle: current.puzzle.id,
    solved: Boolean(found?.isRight) && !helped,
  };
  if (found || helped) untracked(() => noteAnswer(answer));
});

hinted.subscribe((move) => cards.mark("hint", move ? slotsOf(playing().position, move) : []));
