import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange, bounds } from "../../ui/board/geometry";
import { fromPython } from "./from-python.js";

const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
/** Steps that share no factor with their ranges scatter these over every shape. */
const SCATTERED = Array.from({ length: 60 }, (_, n) => [240 + ((n * 1337) % 2161), 200 + ((n * 499) % 1201)]);

const meet = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const shapeOf = ({ rules, layout }) => ({
  layout,
  openStock: rules.open_stock,
  wastes: rules.wastes,
  fan: rules.draw,
});
const setups = fromPython("first_deals");

test("in a box of any shape, cards stay inside and overlap only what they cover", () => {
  for (const { rules, layout } of setups) {
    const under = (a, b) => layout[a]?.covered_by.some((cover) => cover === b || under(cover, b));
    for (const [width, height] of [...SCREENS, ...SCATTERED]) {
      for (const leftHanded of [false, true]) {
        const box = { width, height, leftHanded };
        const { slots, stock, wastes, draw, note } = arrange(shapeOf({ rules, layout }), box);
        const all = [...slots, stock, ...wastes.map(bounds), rules.open_stock && draw, note].filter(Boolean);
        const where = `${rules.game} ${JSON.stringify([rules.house, box])}`;
        for (const [i, a] of all.entries()) {
          assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height, where);
          const clash = (b, j) => i < j && meet(a, b) && !(under(i, j) && b.y - a.y > a.width / 2);
          assert.ok(!all.some(clash), where);
        }
        const inOrder = wastes
          .flat()
          .every((card, i, cards) => !i || card.x - cards[i - 1].x > card.width / 2);
        assert.ok(inOrder, where);
      }
    }
  }
});

test("on the narrowest phone, three wastes or a fan make no card smaller than Pharaoh's", () => {
  for (const height of [320, 360, 420, 500]) {
    const smallest = (game) => {
      const setup = setups.find(({ rules }) => rules.game === game);
      const { slots, wastes } = arrange(shapeOf(setup), { width: 320, height });
      return Math.min(...[...slots, ...wastes.flat()].map((card) => card.width));
    };
    for (const game of ["apophis", "king-tut", "triangle"]) {
      assert.ok(smallest(game) > smallest("pharaoh") - 0.001, `${game} ${height}`);
    }
  }
});

test("on a phone on its side, the reserve moves beside the pyramid, and its cards are wide enough for a finger", () => {
  const setup = setups.find(({ rules }) => rules.game === "pharaoh");
  for (const [width, height, least] of [
    [491, 272, 44],
    [668, 342, 60],
  ]) {
    const { slots } = arrange(shapeOf(setup), { width, height });
    assert.ok(slots.every((card) => card.width >= least));
    assert.ok(slots.at(-1).x < bounds(slots.slice(0, 28)).x);
  }
});
