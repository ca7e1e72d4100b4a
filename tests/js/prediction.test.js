import assert from "node:assert/strict";
import { test } from "node:test";
import { startPosition } from "../../ui/engine/position";
import { predict } from "../../ui/session/prediction";
import { fromPython } from "./from-python.js";

test("prediction skips commands already shown, and those behind a refusal", () => {
  const setup = fromPython("first_deals").find(({ rules }) => rules.game === "pyramid");
  const round = { ...setup, number: 1, mode: "solo", ranked: false };
  const cards = setup.cards.slice(0, setup.layout.length);
  const board = { ...startPosition(setup), cards, last: null, state: "playing", score: 0, moves: 0 };
  const first = { type: "move", move: "3c+Ts", id: "a", after: null, round: 1 };
  const second = { type: "move", move: "As+Qh", id: "b", after: "a", round: 1 };
  const scoreAfter = (confirmed, ...pending) => predict(round, confirmed, pending).score;

  assert.equal(scoreAfter(board, first, second), 4);
  assert.equal(scoreAfter(predict(round, board, [first]), first, second), 4);
  assert.equal(scoreAfter(board, second), 0);
  assert.equal(scoreAfter(board, { ...first, round: 2 }), 0);
  assert.equal(scoreAfter(board, { ...first, move: "Ks" }, second), 0);

  const late = { type: "give_up", id: "c", after: "overtaken", round: 1 };
  assert.equal(predict(round, board, [late]).state, "playing");
  assert.equal(predict({ ...round, mode: "together" }, board, [late]).state, "gave_up");
});
