import assert from "node:assert/strict";
import { test } from "node:test";
import { pointsOf } from "../../ui/engine/points";
import {
  isLegal,
  isOver,
  isStuck,
  isWon,
  moveOf,
  scoreOf,
  startPosition,
  step,
  stockMove,
  takesOf,
  unseenSlots,
} from "../../ui/engine/position";
import { fromPython } from "./from-python.js";

const candidates = (at) => [...takesOf(at).map((take) => moveOf(at, take)), stockMove(at)].filter(Boolean);
const legalMoves = (at) => candidates(at).filter((move) => isLegal(at, move));

function summary(whole) {
  const unseen = unseenSlots(whole);
  const at = { ...whole, cards: whole.cards.map((card, slot) => (unseen.includes(slot) ? null : card)) };
  const figures = { score: scoreOf(at), points: pointsOf(at), stuck: isStuck(at), over: isOver(at) };
  return { unseen, legal: legalMoves(at).sort(), stock: at.stock, wastes: at.wastes, ...figures };
}

test("random games under all house rules agree with Python's engine, from the cards seen so far", () => {
  for (const { games, ...setup } of fromPython("whole_games")) {
    for (const { cards, moves, summaries } of games) {
      let whole = startPosition({ ...setup, cards });
      const game = `${JSON.stringify(setup.rules)} ${cards}`;
      for (const [count, move] of [...moves, null].entries()) {
        const where = `${game} after ${count}`;
        if (count in summaries) assert.deepEqual(summary(whole), summaries[count], where);
        if (!move) break;
        assert.ok(isLegal(whole, move), where);
        whole = step(whole, move);
      }
    }
  }
});

test("the known playouts have the known numbers of legal moves, scores, points and endings", () => {
  for (const game of fromPython("known_playouts")) {
    let at = startPosition(game);
    const legal = game.moves.map((move) => {
      const count = legalMoves(at).length;
      assert.ok(isLegal(at, move), move);
      at = step(at, move);
      return count;
    });
    assert.deepEqual([legal, scoreOf(at), isWon(at)], [game.legal, game.score, game.won]);
    if ("points" in game) assert.equal(pointsOf(at), game.points);
  }
});

test("the known numbers of sequences of moves", () => {
  for (const game of fromPython("known_counts")) {
    const counted = new Map();
    const sequences = (at, depth) => {
      if (!depth) return 1;
      const key = [depth, at.pass, at.gone.toSorted(), at.stock, ...at.wastes].join(";");
      if (!counted.has(key)) {
        const counts = isOver(at) ? [] : candidates(at).map((move) => sequences(step(at, move), depth - 1));
        counted.set(
          key,
          counts.reduce((sum, count) => sum + count, 0),
        );
      }
      return counted.get(key);
    };
    assert.equal(sequences(startPosition(game), game.depth), game.sequences, JSON.stringify(game.rules));
  }
});
