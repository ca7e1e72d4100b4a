import assert from "node:assert/strict";
import { test } from "node:test";
import { nearMiss } from "../../ui/engine/near-miss";

test("a loss is close within a seventh of its goal, or within one of a small goal", () => {
  assert.deepEqual(
    [28, 27, 24, 23, 0].map((score) => nearMiss(score, 28)),
    [0, 1, 4, 0, 0],
  );
  assert.deepEqual([nearMiss(280, 300), nearMiss(2, 3), nearMiss(1, 3), nearMiss(0, 1)], [20, 1, 0, 0]);
});
