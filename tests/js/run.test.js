import assert from "node:assert/strict";
import { test } from "node:test";
import { runAfter, starsFor } from "../../ui/engine/run.js";
import { fromPython } from "./from-python.js";

test("a casual player's run at each level stands where Python's engine says, and each proof has three stars", () => {
  for (const { setup, level, boards, expected } of fromPython("journey_runs")) {
    const terms = { ...level, setup, mostBoards: level.deals.length };
    const { position, ...run } = runAfter(terms, level.deals, boards);
    assert.deepEqual(run, expected, `level ${level.id}`);
    assert.equal(starsFor(runAfter(terms, level.deals, level.proof), level.par, false), 3);
  }
});
