import assert from "node:assert/strict";
import { test } from "node:test";
import { nextDraw } from "../../ui/engine/counting";
import { positionAfter } from "../../ui/engine/position";
import { fromPython } from "./from-python.js";

test("the odds of the next draw are those of trying every unseen card", () => {
  for (const game of fromPython("next_draws")) {
    const { pairs, of } = nextDraw(positionAfter(game, game.moves));
    assert.deepEqual({ pairs, of }, game.odds);
  }
});
