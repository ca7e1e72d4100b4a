import assert from "node:assert/strict";
import { test } from "node:test";
import { dealsThatFit, joinAttempts, stepFor } from "../../ui/play/ladder";

/** Eight steps of a hundred deals. A deal's hundreds are its step. */
const ladder = Array.from({ length: 8 }, (_, step) => ({
  grade: null,
  deals: Array.from({ length: 100 }, (_, at) => 100 * step + at),
}));

/** The deals met by someone who wins those that `wins` says, from their step and the game's number. */
function dealsMet(games, wins) {
  let attempts = [];
  const played = new Set();
  for (let at = 0; at < games; at++) {
    const [deal] = dealsThatFit(ladder, attempts, played);
    played.add(deal);
    attempts = joinAttempts(attempts, [{ deal, at, won: wins(Math.floor(deal / 100), at) }]);
  }
  return [...played];
}
const stepsMet = (games, wins) => dealsMet(games, wins).map((deal) => Math.floor(deal / 100));

test("a winner reaches the top within twenty games, and a loser the bottom at once", () => {
  assert.equal(stepsMet(20, () => true).at(-1), 7);
  assert.deepEqual(
    stepsMet(3, () => false),
    [1, 0, 0],
  );
});

test("someone who can win only up to a step wins about half of the time, wherever that is", () => {
  for (let best = 0; best < 7; best++) {
    const won = stepsMet(80, (step) => step <= best)
      .slice(20)
      .filter((step) => step <= best).length;
    assert.ok(won >= 27 && won <= 42, `${won} of 60 with step ${best}`);
  }
});

test("someone who gets worse is followed down", () => {
  assert.ok(stepsMet(60, (_, at) => at < 30).at(-1) <= 1);
});

test("no deal comes twice until every step is spent", () => {
  assert.equal(dealsMet(800, () => false).length, 800);
  assert.deepEqual(dealsThatFit(ladder, [], new Set(ladder.flatMap(({ deals }) => deals))), ladder[1].deals);
});

test("a deal that is on no step says nothing", () => {
  assert.equal(stepFor(ladder, [{ deal: 5000, won: true, at: 0 }]), stepFor(ladder, []));
});

test("the device's attempts and the server's join in order, once a deal", () => {
  const attempt = (deal, won, at) => ({ deal, won, at });
  assert.deepEqual(
    joinAttempts(
      [attempt(1, true, 10), attempt(3, false, 30)],
      [attempt(1, false, 11), attempt(2, false, 20), attempt(3, true, 31)],
    ),
    [attempt(1, true, 10), attempt(2, false, 20), attempt(3, true, 30)],
  );
});
