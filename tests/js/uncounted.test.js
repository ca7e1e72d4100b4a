import assert from "node:assert/strict";
import { test } from "node:test";
import { freeSlots, isLegal, isWon, moveOf, slotsOf, startPosition, step } from "../../ui/engine/position";
import { draftOf, EDITS, enter, moved, textIn, uncounting } from "../../ui/features/solver/draft";
import { afterCard, afterMove, afterNoCard, opening, pileInDoubt } from "../../ui/features/solver/following";
import { partsHeld } from "../../ui/features/solver/uncounted";
import { fromPython } from "./from-python.js";

const GAMES = fromPython("hinted_games").filter(({ rules }) => rules.wastes);

/** As a screenshot shows a game: the layout, and the piles' free cards. */
function seen(real) {
  const shown = (slot) => (real.layout[slot] ? !real.gone.includes(slot) : freeSlots(real).includes(slot));
  const cards = real.cards.map((card, slot) => (shown(slot) ? card : null));
  const known = (pile) => pile.flatMap((slot) => cards[slot] ?? []);
  const entered = {
    cards: [...real.layout.map((_, slot) => cards[slot] ?? "--"), ...known(real.stock), "?*"],
    wastes: real.wastes.map((waste) => (waste.length ? ["?*", ...known(waste)] : [])),
  };
  return opening({ ...real, cards, moves: [], chance: 0.5 }, entered, true);
}

/** Answers each question as a player who looks at the real game does. */
function told(start, real, drawn) {
  let moment = start;
  while (moment.awaited.length) {
    const [slot] = moment.awaited;
    const waste = moment.position.wastes.findIndex((pile) => pile.includes(slot));
    const top = waste < 0 ? real.stock[0] : real.wastes[waste].at(-1);
    const there = moment.drawn.includes(slot) ? drawn[moment.drawn.indexOf(slot)] : top;
    if (there === undefined) assert.notEqual(pileInDoubt(moment), null, "No card is not offered.");
    moment =
      there === undefined
        ? afterNoCard(moment, pileInDoubt(moment))
        : afterCard(moment, real.cards[there][0]);
  }
  return moment;
}

function assertFits(moment, real) {
  const { stock, wastes } = partsHeld(moment);
  for (const [at, cells] of [stock, ...wastes].entries()) {
    const pattern = cells.map((cell) => ({ "?*": ".*", "??": "." })[cell] ?? cell[0]).join("");
    const ranks = [real.stock, ...real.wastes][at].map((slot) => real.cards[slot][0]).join("");
    assert.match(ranks, new RegExp(`^${pattern}$`));
  }
}

/** The same move by the cards of the followed game, whose suits are made up. */
function translated(move, real, { position }) {
  if (!move.match(/^.[cdhs]/)) return move;
  const own = (slot) => {
    const waste = real.wastes.findIndex((pile) => pile.includes(slot));
    if (waste >= 0) return position.wastes[waste].at(-1);
    return real.layout[slot] ? slot : position.stock[0];
  };
  return moveOf(position, slotsOf(real, move).map(own));
}

test("a game with uncounted piles is followed to its end, and its text never rules out the real one", () => {
  let redeals = 0;
  for (const game of GAMES) {
    for (let from = 0; from < game.moves.length; from += 10) {
      let real = game.moves.slice(0, from).reduce(step, startPosition(game));
      let moment = told(seen(real), real, []);
      for (const move of game.moves.slice(from)) {
        // A stock is found to be empty by drawing from it.
        if (move === "redeal" && moment.position.stock.length)
          moment = told(afterMove(moment, "draw"), real, []);
        const own = translated(move, real, moment);
        assert.ok(isLegal(moment.position, own), `${game.rules.game} from ${from}: ${move}`);
        const before = real;
        real = step(real, move);
        const drawn = before.stock.filter((slot) => !real.stock.includes(slot));
        moment = told(afterMove(moment, own), real, drawn);
        if (move === "redeal" && moment.uncounted.stock) redeals++;
        if (!isWon(real)) assertFits(moment, real);
      }
    }
  }
  assert.ok(redeals > 10);
});

test("an uncounted stock stays one in a game with a reserve", () => {
  const { layout } = GAMES.find(({ rules }) => rules.game === "pharaoh");
  const text = textIn(draftOf(layout, 1, { cards: [...Array(28).fill("??"), "?*"] }));
  assert.deepEqual(text.split("\n").slice(7), ["Reserve: _ _ _ _ _ _ _", "Stock: ?*"]);
});

test("the first sign of play leaves the piles uncounted, and a fresh deal keeps its 24 cards", () => {
  const { layout } = GAMES.find(({ rules }) => rules.game === "pyramid");
  const fresh = draftOf(layout, 1, { cards: ["7"] });
  const piles = (before, after) => textIn(uncounting(before, after)).split("\n").slice(7);
  assert.deepEqual(piles(fresh, EDITS.restUnknown(fresh)), ["Stock: ?*24"]);
  assert.deepEqual(piles(fresh, EDITS.gone(fresh)), ["Stock: ?*"]);
  for (const before of [fresh, EDITS.restUnknown(fresh)])
    assert.deepEqual(piles(before, enter(moved(before, { pile: 1, index: 0 }), "5")), [
      "Waste: ?* 5",
      "Stock: ?*",
    ]);
});
