import assert from "node:assert/strict";
import { test } from "node:test";
import { isLegal, isWon, positionAfter, startPosition, step } from "../../ui/engine/position";
import { cardsOf } from "../../ui/engine/shuffle";
import { outlook, win, winnableDeal } from "../../ui/search/questions";
import { fromPython } from "./from-python.js";

const GAMES = fromPython("known_verdicts");
const NODES = 10_000;

/** Fails on a wrong answer, and on more than a few that need more than `NODES`. */
function check(cases) {
  let unknown = 0;
  for (const { wins, ...position } of cases) {
    const { verdict, moves } = win(position, NODES);
    const where = JSON.stringify([position.rules, position.cards.join(" "), position.gone]);
    if (verdict === "unknown") unknown++;
    else assert.equal(verdict, wins ? "win" : "lost", where);
    const play = (at, move) => (isLegal(at, move) ? step(at, move) : assert.fail(`${move} in ${where}`));
    assert.equal(isWon(moves.reduce(play, position)), verdict === "win", where);
  }
  assert.ok(unknown < cases.length / 20, `${unknown} of ${cases.length} are unknown`);
}

test("the search gives the known verdicts, and its wins can be played", () => {
  const cases = GAMES.flatMap(({ deals, positions, ...setup }) => [
    ...Object.entries(deals)
      .slice(0, 200)
      .map(([deal, wins]) => ({ ...startPosition({ ...setup, cards: cardsOf(Number(deal)) }), wins })),
    ...positions.map((position) => ({ ...setup, ...position })),
  ]);
  check(cases);
});

test("under all house rules it agrees with Python's solver on either side of the move that loses", () => {
  check(
    fromPython("solved_positions").flatMap(({ positions, ...setup }) =>
      positions.map((at) => ({ ...setup, ...at })),
    ),
  );
});

test("the outlook and the moves to rewind are those of Python's coach", () => {
  for (const { moves, expected, ...setup } of fromPython("outlooks")) {
    const { state, undo } = outlook(setup, moves);
    assert.deepEqual({ state, undo }, expected, `${setup.cards} ${moves}`);
  }
});

test("a budget that runs out settles nothing", () => {
  const { deals, positions, ...pharaoh } = GAMES.find(({ rules }) => rules.game === "pharaoh");
  const setup = { ...pharaoh, cards: cardsOf(2) };
  assert.deepEqual(win(startPosition(setup), 5), { verdict: "unknown", moves: [] });
  assert.equal(outlook(setup, [], 5).state, "unknown");
  const drawn = Array(17).fill("draw");
  assert.equal(win(positionAfter(setup, drawn)).verdict, "lost");
  const { undo } = outlook(setup, drawn);
  const partial = Array.from({ length: 20 }, (_, power) => outlook(setup, drawn, 2 ** power).undo);
  assert.deepEqual([...new Set(partial)], [null, undo]);
});

test("a deal that is found to be winnable is", () => {
  for (const { deals, positions, ...setup } of GAMES.filter(({ rules }) => rules.wastes < 3))
    assert.equal(deals[winnableDeal(setup, 200)], true);
});
