import assert from "node:assert/strict";
import { test } from "node:test";
import { dueAt, fitting, skillOf } from "../../ui/features/puzzles/choosing";

const PUZZLES = Array.from({ length: 404 }, (_, at) => ({ id: `${at}`, difficulty: at % 101, idea: at % 3 }));

/** The answers of someone who solves whatever is no harder than this. */
function answersOf(strength, count) {
  const answers = [];
  for (let at = 0; at < count; at++) {
    const { id, difficulty } = fitting(PUZZLES, answers, () => (at * 0.37) % 1);
    answers.push({ puzzle: id, solved: difficulty <= strength, at });
  }
  return answers;
}

test("puzzles settle near what a player can do, and never have the same idea twice running", () => {
  for (const strength of [10, 50, 80]) {
    const had = answersOf(strength, 80).map(({ puzzle }) => PUZZLES[puzzle]);
    const mean = had.slice(-20).reduce((sum, { difficulty }) => sum + difficulty, 0) / 20;
    assert.ok(Math.abs(mean - strength) < 12, `${strength}: ${mean}`);
    assert.ok(had.every(({ idea }, at) => idea !== had[at - 1]?.idea));
  }
});

test("none comes twice until all have come, and then the oldest does", () => {
  const had = answersOf(50, PUZZLES.length + 2).map(({ puzzle }) => puzzle);
  assert.equal(new Set(had.slice(0, -2)).size, PUZZLES.length);
  assert.deepEqual(had.slice(-2), had.slice(0, 2));
});

test("only a first answer to a shipped puzzle moves the skill", () => {
  const missed = [{ puzzle: "20", solved: false }];
  const more = [...missed, { puzzle: "20", solved: true }, { puzzle: "own-1", solved: true }];
  assert.ok(skillOf(PUZZLES, missed) < skillOf(PUZZLES, []));
  assert.equal(skillOf(PUZZLES, more), skillOf(PUZZLES, missed));
});

test("a player's own mistake is due at each of its times, until it is answered", () => {
  const own = [{ id: "own-1", due: [10, 80] }];
  const isDue = (now, ...times) =>
    dueAt(
      now,
      own,
      times.map((at) => ({ puzzle: "own-1", at })),
    ).length > 0;
  assert.deepEqual(
    [isDue(9), isDue(10), isDue(11, 5), isDue(79, 11), isDue(80, 11), isDue(99, 11, 81)],
    [false, true, true, false, true, false],
  );
});
