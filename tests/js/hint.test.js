import assert from "node:assert/strict";
import { test } from "node:test";
import { isLegal, isOver, isWon, slotsOf, startPosition, step, unseenSlots } from "../../ui/engine/position";
import { cardsOf } from "../../ui/engine/shuffle";
import { said } from "../../ui/features/coach/said";
import { hintIn } from "../../ui/search/hint";
import { IDEAS, whyBetter } from "../../ui/search/ideas";
import { hint, win } from "../../ui/search/questions";
import { fromPython } from "./from-python.js";

const GAMES = fromPython("hinted_games");

function viewOf(position) {
  const unseen = unseenSlots(position);
  return { ...position, cards: position.cards.map((card, slot) => (unseen.includes(slot) ? null : card)) };
}

test("a hint is legal, names only cards that have been seen, and is the same whatever the others are", () => {
  for (const { moves, ...setup } of GAMES) {
    let position = startPosition(setup);
    for (const [count, move] of moves.slice(0, 40).entries()) {
      position = step(position, move);
      if (count % 10 !== 5 || isOver(position)) continue;
      const [view, unseen] = [viewOf(position), unseenSlots(position)];
      const given = hintIn(view, position);
      assert.ok(given.move === null || isLegal(position, given.move), given.move);
      for (const slot of unseen) assert.ok(!JSON.stringify(given).includes(`"${position.cards[slot]}"`));
      const reversed = unseen.map((slot) => position.cards[slot]);
      const others = view.cards.map((card) => card ?? reversed.pop());
      assert.deepEqual(hintIn(view, { ...position, cards: others }), given);
    }
  }
});

test("the ideas and their words are those of Python's coach", () => {
  const used = new Set();
  for (const { cases, ...position } of fromPython("compared_moves")) {
    const slots = (move) => slotsOf(position, move).filter((slot) => slot >= 0);
    for (const { better, played, reason } of cases) {
      const [found] = whyBetter(position, slots(better), slots(played));
      assert.deepEqual(
        found ? [IDEAS[found[0]], found[1]].map(said) : null,
        reason,
        `${better} ${played} ${position.cards}`,
      );
      used.add(found?.[0]);
    }
  }
  assert.deepEqual(
    Object.keys(IDEAS).filter((idea) => !used.has(idea)),
    ["clear-the-way"],
  );
});

test("following the hints wins most deals of Pharaoh that can be won", () => {
  const { moves, ...pharaoh } = GAMES.find(({ rules }) => rules.game === "pharaoh");
  const starts = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
    .map((deal) => startPosition({ ...pharaoh, cards: cardsOf(deal) }))
    .filter((start) => win(start).verdict === "win");
  const followed = (position) => {
    const { move } = hint(viewOf(position));
    return move ? followed(step(position, move)) : position;
  };
  assert.ok(starts.map(followed).filter(isWon).length > starts.length / 2);
});

test("in a run for a rank, a hint takes that rank", () => {
  const { moves, ...pharaoh } = GAMES.find(({ rules }) => rules.game === "pharaoh");
  const view = viewOf(startPosition({ ...pharaoh, cards: cardsOf(3) }));
  assert.match(hint(view).move, /^K/);
  assert.match(hint(view, { kind: "rank", rank: "J", need: 4 }).move, /J/);
});
