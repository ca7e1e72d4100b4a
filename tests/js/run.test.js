import assert from "node:assert/strict";
import { test } from "node:test";
import { termsOf } from "../../ui/engine/run";
import { playedIn, runOf } from "../../ui/session/log-board";
import { fromPython } from "./from-python.js";

function runAfter(setup, level, boards) {
  const actions = boards.flatMap((moves, at) => [
    ...(at ? [{ type: "next_board", deal: level.deals[at] }] : []),
    ...moves.map((move) => ({ type: "move", move })),
  ]);
  const log = actions.map((action, id) => ({ ...action, id, ms: 0 }));
  return runOf(playedIn(setup, { deal: level.deals[0], daily: null, run: termsOf(level), log }));
}

test("a casual player's run at each level stands where Python's engine says, and each proof has three stars", () => {
  for (const { setup, level, boards, expected } of fromPython("journey_runs")) {
    const { tally, progress, met, dealsLeft, canMove, canDeal } = runAfter(setup, level, boards);
    const { cleared, points, moves } = tally;
    const run = { cleared, points, moves, progress, met, dealsLeft, canMove, canDeal };
    assert.deepEqual(run, expected, `level ${level.id}`);
    assert.equal(runAfter(setup, level, level.proof).stars, 3);
  }
});
