// The puzzles that Khufu ships, the player's own, and their answers: all that the server or this device has known of.

import { signal } from "@preact/signals";
import { isCutOff } from "../../device/exchange";
import { keep, onKept, owner, recall } from "../../device/owner";
import { t } from "../../i18n/messages";
import { ApiError, reasonOf, request } from "../../server/api";
import { boot } from "../../server/boot";
import { dueAt, fitting } from "./choosing";
import type { Puzzle, PuzzleAnswer, PuzzleProgress, PuzzlesAnswer } from "./protocol";

/** `ahead` is how far the server's clock was ahead of this device's. */
type Progress = Pick<PuzzleProgress, "answers" | "own"> & { ahead: number };

/** A puzzle waits no longer than this for news from the player's other devices. */
const HURRY_MS = 1500;

const kept = (): Progress => recall("puzzles") ?? { answers: [], own: [], ahead: 0 };
const now = () => Date.now() + progress.peek().ahead;

export const progress = signal(kept());
/** Empty until `loadPuzzles` has ended. */
export const shipped: PuzzlesAnswer = { puzzles: [], ideas: {} };
/** By id, those that this page has opened. One of the player's own leaves their list once it is done with. */
export const opened = new Map<string, Puzzle>();

/** Throws `ApiError`. */
export async function loadPuzzles() {
  const news =
    isCutOff() || Promise.race([fetchProgress(), new Promise((late) => setTimeout(late, HURRY_MS))]);
  if (!shipped.puzzles.length) Object.assign(shipped, await request("GET", boot.files.puzzles));
  await news;
}

/** Without the server, what the device knows will do. */
export function fetchProgress() {
  return request("GET", "/api/puzzles/mine").then((theirs: PuzzleProgress) => {
    if (theirs.owner === owner) note(theirs.answers, { own: theirs.own, ahead: theirs.now - Date.now() });
  }, reasonOf);
}

export const answerTo = (code: string) => progress.value.answers.find((answer) => answer.code === code);

/** The first answer in a try stands. */
export function noteAnswer(answer: Omit<PuzzleAnswer, "at">) {
  if (!answerTo(answer.code)) note([{ ...answer, at: now() }]);
}

const named = (id?: string) =>
  [...progress.peek().own, ...shipped.puzzles, ...opened.values()].find((each) => each.id === id);

export const isKnown = (id?: string) => Boolean(named(id));

/** The one with this id, or else the next for the player. Throws `ApiError` if there is no such puzzle. */
export function puzzleFor(id?: string | null) {
  const { own, answers } = progress.peek();
  const puzzle = id ? named(id) : (dueAt(now(), own, answers).at(-1) ?? fitting(shipped.puzzles, answers));
  if (!puzzle) throw new ApiError("not_found", t("There is no such puzzle."));
  opened.set(puzzle.id, puzzle);
  return puzzle;
}

function note(fresh: PuzzleAnswer[], more?: Omit<Progress, "answers">) {
  const known = kept();
  const byCode = new Map([...known.answers, ...fresh].map((answer) => [answer.code, answer]));
  progress.value = { ...known, ...more, answers: [...byCode.values()].sort((a, b) => a.at - b.at) };
  keep("puzzles", progress.peek());
}

onKept("puzzles", () => (progress.value = kept()));
