import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isLegal,
  isOver,
  isStuck,
  isWon,
  moveOf,
  positionAfter,
  scoreOf,
  startPosition,
  step,
  stockMove,
  takesOf,
} from "../../src/khufu/browser/js/engine/position.js";
import { fromPython } from "./from-python.js";

/** The larger counts take long, and add no rule. */
const MOST_SEQUENCES = 30_000;

const candidates = (at) => [...takesOf(at).map((take) => moveOf(at, take)), stockMove(at)].filter(Boolean);
const legalMoves = (at) => candidates(at).filter((move) => isLegal(at, move));

test("every position of whole games agrees with Python's engine, from the cards seen so far", () => {
  for (const game of fromPython("whole_games")) {
    for (const [count, { seen, ...expected }] of game.positions.entries()) {
      const at = positionAfter({ ...game, cards: game.cards.slice(0, seen) }, game.moves.slice(0, count));
      const found = {
        legal: legalMoves(at).sort(),
        stock: at.stock,
        waste: at.waste,
        score: scoreOf(at),
        stuck: isStuck(at),
        over: isOver(at),
      };
      assert.deepEqual({ rules: game.rules, count, ...found }, { rules: game.rules, count, ...expected });
    }
  }
});

test("the known playouts have the known numbers of legal moves, scores and endings", () => {
  for (const game of fromPython("known_playouts")) {
    let at = startPosition(game);
    const legal = game.moves.map((move) => {
      const count = legalMoves(at).length;
      assert.ok(isLegal(at, move), move);
      at = step(at, move);
      return count;
    });
    assert.deepEqual([legal, scoreOf(at), isWon(at)], [game.legal, game.score, game.won]);
  }
});

test("the known numbers of sequences of moves", () => {
  const sequences = (at, depth) => {
    const moves = isOver(at) ? [] : candidates(at);
    return depth === 1
      ? moves.length
      : moves.reduce((sum, move) => sum + sequences(step(at, move), depth - 1), 0);
  };
  for (const game of fromPython("known_counts").filter((each) => each.sequences <= MOST_SEQUENCES)) {
    assert.equal(sequences(startPosition(game), game.depth), game.sequences, JSON.stringify(game.rules));
  }
});
