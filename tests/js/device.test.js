import assert from "node:assert/strict";
import { test } from "node:test";
import { withHouse } from "../../ui/engine/house";
import { cardsOf, dealIn } from "../../ui/engine/shuffle";
import { boardShown, coachedIn, playedIn } from "../../ui/session/log-board";
import { fromPython } from "./from-python.js";

test("each number has its known cards, and a link may name either", () => {
  for (const { number, cards } of fromPython("known_deals")) {
    assert.equal(cardsOf(dealIn(String(number))).join(" "), cards);
    assert.equal(dealIn(cards.replaceAll(" ", "")), cards);
    assert.equal(dealIn(cards.replace("Ac", "Ad")), null);
  }
  for (const text of ["0", "2147483648", "-1", "seven"]) assert.equal(dealIn(text), null);
});

test("house rules make the same games as on the server, and the same mixes are refused", () => {
  for (const { plain, mixes } of fromPython("house_mixes")) {
    for (const { house, rules, goal } of mixes) {
      const setup = withHouse(plain, house);
      assert.deepEqual([setup?.rules, setup?.goal], [rules, goal], JSON.stringify([plain.rules.game, house]));
    }
  }
});

test("a log of random actions leads to the board that the server shows", () => {
  for (const { setup, deal, log, boards } of fromPython("random_logs")) {
    for (const [count, expected] of Object.entries(boards)) {
      const played = playedIn(setup, { deal, daily: null, run: null, log: log.slice(0, count) });
      const board = boardShown(played);
      const cards = board.cards.slice(0, board.cards.findLastIndex(Boolean) + 1);
      const gone = board.gone.toSorted((a, b) => a - b);
      assert.deepEqual(
        { ...board, cards, gone, coached: coachedIn(played) },
        expected,
        `${JSON.stringify(setup.rules)} ${deal} ${count}`,
      );
    }
  }
});
