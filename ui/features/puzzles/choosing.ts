// A player's skill, and which puzzle they get next. docs/develop/methods.md has the method. Pure.

import type { OwnPuzzle, Puzzle, PuzzleAnswer } from "./protocol";

const FIRST_SKILL = 25;
/** A puzzle this far below a player's skill should be solved ten times as often as missed. */
const SPREAD = 40;
/** The most that one answer moves the skill, at first and in the end. */
const STEP = { first: 14, last: 6 };
/** The next puzzle is this far below the skill, so that about two in three are solved. */
const MARGIN = 12;
/** It is one of so many that fit best. */
const CHOICE = 30;

/** On the scale of difficulty. Only the first answer to each puzzle counts. @param answers The oldest first. */
export function skillOf(puzzles: Puzzle[], answers: PuzzleAnswer[]) {
  const untried = new Map(puzzles.map(({ id, difficulty }) => [id, difficulty ?? 0]));
  let [skill, step] = [FIRST_SKILL, STEP.first];
  for (const { puzzle, solved } of answers) {
    const difficulty = untried.get(puzzle);
    if (difficulty === undefined) continue;
    untried.delete(puzzle);
    const expected = 1 / (1 + 10 ** ((difficulty - skill) / SPREAD));
    skill = Math.max(0, skill + step * (Number(solved) - expected));
    step = Math.max(STEP.last, step - 1);
  }
  return Math.round(skill);
}

/** The player's own mistakes whose time has come, and that they have not answered since. */
export const dueAt = (now: number, own: OwnPuzzle[], answers: PuzzleAnswer[]) =>
  own.filter(({ id, due }) =>
    due.some((time) => time <= now && !answers.some(({ puzzle, at }) => puzzle === id && at >= time)),
  );

/** One that fits and is new, with another idea than the last if it can. After them all, the longest ago. */
export function fitting(puzzles: Puzzle[], answers: PuzzleAnswer[], random = Math.random) {
  const answered = new Map(answers.map(({ puzzle, at }) => [puzzle, at]));
  const fresh = puzzles.filter(({ id }) => !answered.has(id));
  const when = ({ id }: Puzzle) => answered.get(id) ?? 0;
  if (!fresh.length) return puzzles.reduce((one, other) => (when(other) < when(one) ? other : one));
  const wanted = skillOf(puzzles, answers) - MARGIN;
  const gap = ({ difficulty }: Puzzle) => Math.abs((difficulty ?? 0) - wanted);
  const near = fresh.sort((a, b) => gap(a) - gap(b)).slice(0, CHOICE);
  const last = puzzles.find(({ id }) => id === answers.at(-1)?.puzzle);
  const other = near.filter(({ idea }) => idea !== last?.idea);
  const choice = other.length ? other : near;
  return choice[Math.floor(random() * choice.length)];
}
