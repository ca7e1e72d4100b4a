import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../src/khufu/browser/js/board/geometry.js";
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

test("in a box of any shape, cards stay inside and overlap only what they cover", () => {
  for (const { rules, layout } of fromPython("first_deals")) {
    const under = (a, b) => layout[a]?.covered_by.some((cover) => cover === b || under(cover, b));
    for (const [width, height] of [...SCREENS, ...SCATTERED]) {
      for (const leftHanded of [false, true]) {
        const box = { width, height, leftHanded };
        const { slots, stock, waste, draw, note } = arrange({ layout, openStock: rules.open_stock }, box);
        const all = [...slots, stock, waste, rules.open_stock && draw, note].filter(Boolean);
        const where = `${rules.game} ${JSON.stringify(box)}`;
        for (const [i, a] of all.entries()) {
          assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height, where);
          const clash = (b, j) => i < j && meet(a, b) && !(under(i, j) && b.y - a.y > a.width / 2);
          assert.ok(!all.some(clash), where);
        }
      }
    }
  }
});
