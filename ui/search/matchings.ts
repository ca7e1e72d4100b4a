// Who can still be paired with whom, as in solver/kernels/matchings.py. Pure.
//
// A family is a rank and its partner rank. Its four low cards sit on seats 0 to 3 and its high ones on 4 to 7,
// which makes 16 pairs and 24 ways to match them all. A family with no matching left proves a position lost.
// In a matching, a pair of spare cards, which the goal does not need, may also stay on the table.

import { DECK_SIZE, KING } from "../engine/cards";

export const FAMILIES = 6;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const setOf = (all: number[][], has: (each: number[]) => unknown) =>
  all.reduce((set, each, index) => (has(each) ? set | (1 << index) : set), 0);
const PAIRS = upTo(16).map((pair) => [pair >> 2, pair & 3]);
const ORDERS = upTo(256)
  .map((code) => upTo(4).map((low) => (code >> (2 * low)) & 3))
  .filter((order) => new Set(order).size === 4);

/** By pair, the matchings that have it. */
export const WITH_PAIR = PAIRS.map(([low, high]) => setOf(ORDERS, (order) => order[low] === high));
/** By pair, the pairs of other cards. */
export const OTHER_PAIRS = PAIRS.map(([low, high]) => setOf(PAIRS, ([a, b]) => a !== low && b !== high));
/** By set of seats, the pairs among them. */
export const PAIRS_AMONG = upTo(256).map((seats) =>
  setOf(PAIRS, ([a, b]) => (seats >> a) & (seats >> (4 + b)) & 1),
);
/** By how many pairs are left, the matchings that leave the empty seats to each other. */
const AMONG_FIRST = upTo(5).map((pairs) =>
  setOf(ORDERS, (order) => order.every((high, low) => low < pairs || high === low)),
);

/** What the rules say of two slots. */
export type Terms = {
  isNeeded: (slot: number) => boolean;
  canPair: (a: number, b: number) => boolean;
  /** By slot, for each other slot, whether the first has to go before it. */
  buries: boolean[][];
};

const RANKS = upTo(KING + 1);
const NONE = upTo(DECK_SIZE).fill(0);

export class Families {
  /** By slot. A king has no family. */
  family = NONE.slice().fill(-1);
  seat = NONE.slice();
  /** By slot, the matchings in which the goal needs it to go, those in which it may, and its pairs there. */
  neededIn = NONE.slice();
  spareIn = NONE.slice();
  sparePairs = NONE.slice();
  /** The slot at `8 * family + seat`. */
  seated = NONE.slice();
  /** By family: the matchings that a win could follow, the pairs that could be taken, and those that score. */
  matchings: number[] = [];
  pairs: number[] = [];
  scoring: number[] = [];

  constructor(ranks: number[], left: number[], terms: Terms) {
    const ofRank: number[][] = RANKS.map(() => []);
    for (const slot of left) ofRank[ranks[slot]].push(slot);
    for (let family = 0; family < FAMILIES; family++) {
      const [lows, highs] = [ofRank[family + 1], ofRank[KING - family - 1]];
      for (let index = 0; index < lows.length; index++) {
        this.sit(lows[index], family, index);
        this.sit(highs[index], family, 4 + index);
      }
      this.match(lows, highs, terms);
    }
  }

  private sit(slot: number, family: number, seat: number) {
    this.family[slot] = family;
    this.seat[slot] = seat;
    this.seated[8 * family + seat] = slot;
  }

  private match(lows: number[], highs: number[], { isNeeded, canPair, buries }: Terms) {
    let matchings = AMONG_FIRST[lows.length];
    let pairs = 0;
    let scoring = 0;
    for (let pair = 0; pair < PAIRS.length; pair++) {
      if (pair >> 2 >= lows.length || (pair & 3) >= lows.length) continue;
      const a = lows[pair >> 2];
      const b = highs[pair & 3];
      const isPossible = canPair(a, b);
      if (isPossible) pairs |= 1 << pair;
      if (isNeeded(a) || isNeeded(b)) {
        scoring |= 1 << pair;
        this.neededIn[a] |= WITH_PAIR[pair];
        this.neededIn[b] |= WITH_PAIR[pair];
        if (!isPossible) matchings &= ~WITH_PAIR[pair];
        // Two pairs cannot each wait for the other.
        for (let other = 0; other < pair; other++) {
          if (!(scoring & OTHER_PAIRS[pair] & (1 << other))) continue;
          const c = lows[other >> 2];
          const d = highs[other & 3];
          const isBefore = buries[a][c] || buries[a][d] || buries[b][c] || buries[b][d];
          const isAfter = buries[c][a] || buries[c][b] || buries[d][a] || buries[d][b];
          if (isBefore && isAfter) matchings &= ~(WITH_PAIR[pair] & WITH_PAIR[other]);
        }
      } else if (isPossible) {
        for (const slot of [a, b]) {
          this.spareIn[slot] |= WITH_PAIR[pair];
          this.sparePairs[slot] |= 1 << pair;
        }
      }
    }
    this.matchings.push(matchings);
    this.pairs.push(pairs);
    this.scoring.push(scoring);
  }
}
