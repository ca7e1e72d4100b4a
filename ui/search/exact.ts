// The exact search for a win, in any game and under any house rules, with every card known. Pure.
// docs/develop/solver.md says why each move that it skips can be skipped.

import { DECK_SIZE, KING } from "../engine/cards";
import { isWon, moveOf, type Position, rankAt, step, stockMove } from "../engine/position";
import type { Slot } from "../server/protocol";
import { FAMILIES, Families, OTHER_PAIRS, PAIRS_AMONG, WITH_PAIR } from "./matchings";

export type Verdict = "win" | "lost" | "unknown";
/** `moves` are those of a win, and otherwise none. */
export type Found = { verdict: Verdict; moves: string[] };
/** How many more positions may be visited. Searches that are given the same one share it. */
export type Budget = { nodes: number };

// A node is a row of numbers. For each family it has the matchings and the pairs that are still allowed, and the
// seats that are free in the layout. Then come the slots that hold a card, in two words, and the piles.
// A pile is a set of indexes into the order of the pass. The stock's top is its lowest, and a waste's its highest.
const MATCHINGS = 0;
const PAIRS = FAMILIES;
const FREE = 2 * FAMILIES;
const LEFT = 3 * FAMILIES;
const STOCK = LEFT + 2;
const ROW = STOCK + 4;
const nodes = new Int32Array(ROW * DECK_SIZE * 2);
const scratch = new Int32Array(FAMILIES);

/** Each cell has a search's number, two words for a position, and how much of the stock it had to come. */
const MEMO_BITS = 17;
const memo = new Int32Array(4 << MEMO_BITS);
let searches = 0;

/** In a line, a draw or a redeal. A take is `64 * slot + slot`, and a king names its slot twice. */
const TURN = -1;
const ENDLESS = 99;
const NODES_BEFORE_A_LOOK = 200;

const highest = (set: number) => 31 - Math.clz32(set);
const lowest = (set: number) => highest(set & -set);
const stir = (hash: number, by: number) => (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + by) | 0;

export function findWin(position: Position, budget: Budget): Found {
  const search = new Search(position, ranksOf(position), budget);
  const verdict = search.run(0);
  const moves = [];
  for (const taken of verdict === "win" ? search.line : []) {
    if (isWon(position)) break;
    moves.push(
      taken === TURN ? `${stockMove(position)}` : moveOf(position, [...new Set([taken >> 6, taken & 63])]),
    );
    position = step(position, moves[moves.length - 1]);
  }
  return { verdict, moves };
}

/** The verdict alone, as if the slots held these ranks. */
export const verdictWith = (position: Position, ranks: number[], budget: Budget) =>
  new Search(position, ranks, budget).run(0);

export const ranksOf = (position: Position) => position.cards.map((_, slot) => rankAt(position, slot));

const shapes = new WeakMap<Slot[], { restsOn: number[][]; buries: boolean[][] }>();

/** By slot, the slots that it lies on, and for each other slot whether it has to go first. */
export function shapeOf(layout: Slot[]) {
  const known = shapes.get(layout);
  if (known) return known;
  const slots = [...Array(DECK_SIZE).keys()];
  const restsOn = slots.map((top) => slots.filter((slot) => layout[slot]?.covered_by.includes(top)));
  const under = (top: number): number[] => restsOn[top].flatMap((slot) => [slot, ...under(slot)]);
  const buries = slots.map(under).map((buried) => slots.map((slot) => buried.includes(slot)));
  shapes.set(layout, { restsOn, buries });
  return { restsOn, buries };
}

class Search {
  line: number[] = [];
  private number = ++searches;
  private restsOn: number[][];
  private cards: Families;
  /** One card at a time comes onto one waste, so taking a card never changes which others come up. */
  private isSingleFile: boolean;
  /** By family, the seats of the reserve. */
  private reserve = [0, 0, 0, 0, 0, 0];
  /** The pairs of a card with one that lies on it, where the rules allow them. */
  private stacked: number[][] = [];
  private left = [0, 0];
  private goal = [0, 0];
  private kings = [0, 0];

  /** @param isLaidOut Plays the easier game in which the piles' cards all lie in the reserve. */
  constructor(
    private position: Position,
    private ranks: number[],
    private budget: Budget,
    private isLaidOut = false,
  ) {
    const { rules, layout, gone } = position;
    const { restsOn, buries } = shapeOf(layout);
    this.restsOn = restsOn;
    this.isSingleFile = rules.draw === 1 && rules.wastes <= 1;
    const isNeeded = (slot: number) =>
      rules.clear_all || (slot < layout.length && layout[slot].area === "pyramid");
    const canPair = (a: number, b: number) => {
      if (buries[a][b] || buries[b][a]) {
        const both = buries[a][b] ? [a, b] : [b, a];
        const isAllowed = rules.covered_partner && restsOn[both[0]].includes(both[1]);
        return isAllowed && layout[a].area === "pyramid" && this.stacked.push(both) > 0;
      }
      if (this.isInReserve(a) && this.isInReserve(b)) return rules.clear_all;
      return Math.min(a, b) < layout.length || rules.open_stock || rules.wastes > 1;
    };
    const left = [];
    for (let slot = 0; slot < DECK_SIZE; slot++) if (!gone.includes(slot)) left.push(slot);
    this.cards = new Families(ranks, left, { isNeeded, canPair, buries });
    for (const slot of left) {
      if (isNeeded(slot)) this.goal[slot >> 5] |= 1 << slot;
      this.left[slot >> 5] |= 1 << slot;
      if (ranks[slot] === KING) this.kings[slot >> 5] |= 1 << slot;
      else if (this.isInReserve(slot)) this.reserve[this.cards.family[slot]] |= 1 << this.cards.seat[slot];
    }
  }

  /** @param at Where in `nodes` its first row goes. */
  run(at: number): Verdict {
    const { rules, layout, stock, wastes, pass } = this.position;
    this.budget.nodes--;
    if (this.cards.matchings.includes(0)) return "lost";
    nodes.fill(0, at, at + ROW);
    nodes.set(this.cards.matchings, at + MATCHINGS);
    nodes.set(this.cards.pairs, at + PAIRS);
    nodes.set(this.reserve, at + FREE);
    nodes.set(this.left, at + LEFT);
    for (let slot = 0; slot < layout.length; slot++) this.uncover(at, slot);
    const order: number[] = [];
    for (const [index, pile] of this.isLaidOut ? [] : [...wastes, stock].entries())
      for (const slot of pile)
        nodes[at + STOCK + ((index + 1) % (wastes.length + 1))] |= 1 << (order.push(slot) - 1);
    const isWin = this.wins(
      at,
      order,
      this.isLaidOut ? 0 : rules.passes === null ? ENDLESS : rules.passes - pass,
    );
    return isWin ? "win" : this.budget.nodes < 0 ? "unknown" : "lost";
  }

  private isInReserve(slot: number) {
    const { layout } = this.position;
    return slot < layout.length ? layout[slot].area === "reserve" : this.isLaidOut;
  }

  /** Tries each pair at hand, then turns the stock and tries those that this brings, and so on. */
  private wins(at: number, order: number[], redeals: number): boolean {
    const { rules } = this.position;
    const { family, seat, seated } = this.cards;
    let lookAt = this.isLaidOut || rules.clear_all ? -1 : this.budget.nodes - NODES_BEFORE_A_LOOK;
    let hasRedealt = false;
    for (let turns = 0, isNew = true; ; ) {
      if (!(nodes[at + LEFT] & this.goal[0] || nodes[at + LEFT + 1] & this.goal[1])) return true;
      if (!redeals && !this.wallIn(at, order)) return false;
      if (isNew && (--this.budget.nodes < 0 || this.wasTried(at, order, redeals))) return false;
      isNew = false;
      // The families of the piles' top cards, and their seats, with a byte for each of four families in a word.
      let families = turns ? 0 : (1 << FAMILIES) - 1;
      let lowTops = 0;
      let highTops = 0;
      let hasTakenKing = false;
      for (let pile = rules.open_stock ? 0 : 1; pile <= rules.wastes; pile++) {
        const top = this.topOf(at, order, pile);
        if (top < 0) continue;
        if (family[top] >= 0) {
          families |= 1 << family[top];
          if (family[top] < 4) lowTops |= 1 << (8 * family[top] + seat[top]);
          else highTops |= 1 << (8 * family[top] + seat[top]);
        } else if (this.isNowOrNever(at, order, redeals, top)) {
          this.take(at, order, top, top);
          hasTakenKing = true;
        } else if (this.winsAfter(at, order, redeals, top, top)) return true;
      }
      if (hasTakenKing) continue;
      // The reserve is spent last, so that `refuse` can rule most of its pairs out untried.
      for (let round = 0; round < 2; round++) {
        for (let rest = families; rest; rest &= rest - 1) {
          const kin = lowest(rest);
          const tops = ((kin < 4 ? lowTops : highTops) >>> (8 * kin)) & 255;
          let pairs = PAIRS_AMONG[(nodes[at + FREE + kin] | tops) & (round ? 255 : ~this.reserve[kin])];
          if (round) pairs &= ~PAIRS_AMONG[255 & ~this.reserve[kin]];
          else if (this.stacked.length) pairs |= this.stackedPairs(at, kin);
          for (pairs &= nodes[at + PAIRS + kin]; pairs; pairs &= pairs - 1) {
            const pair = lowest(pairs);
            if (!(nodes[at + PAIRS + kin] & (1 << pair) && nodes[at + MATCHINGS + kin] & WITH_PAIR[pair]))
              continue;
            const a = seated[8 * kin + (pair >> 2)];
            const b = seated[8 * kin + 4 + (pair & 3)];
            if (this.winsAfter(at, order, redeals, a, b)) return true;
            const isFinal =
              this.isNowOrNever(at, order, redeals, a) && this.isNowOrNever(at, order, redeals, b);
            if (this.budget.nodes < 0 || (isFinal && !this.refuse(at, kin, pair))) return false;
            if (this.budget.nodes < lookAt) {
              lookAt = -1;
              if (this.isLostLaidOut(at)) return false;
            }
          }
        }
      }
      if (!nodes[at + STOCK]) {
        if (!redeals || (hasRedealt && this.isSingleFile)) return false;
        order = this.redeal(at, order);
        if (redeals !== ENDLESS) redeals--;
        hasRedealt = true;
        isNew = !this.isSingleFile;
      } else this.draw(at);
      this.line.push(TURN);
      turns++;
    }
  }

  private winsAfter(at: number, order: number[], redeals: number, a: number, b: number) {
    const child = at + ROW;
    const moves = this.line.length;
    for (let index = 0; index < ROW; index++) nodes[child + index] = nodes[at + index];
    this.take(child, order, a, b);
    if (this.wins(child, order, redeals)) return true;
    while (this.line.length > moves) this.line.pop();
    return false;
  }

  private isLeft(at: number, slot: number) {
    return (nodes[at + LEFT + (slot >> 5)] >>> slot) & 1;
  }

  /** Pile 0 is the stock. -1 if it is empty. */
  private topOf(at: number, order: number[], pile: number) {
    const cards = nodes[at + STOCK + pile];
    return cards ? order[pile ? highest(cards) : lowest(cards)] : -1;
  }

  /** Whether taking a card later could do no better than taking it now. */
  private isNowOrNever(at: number, order: number[], redeals: number, slot: number) {
    if (this.isSingleFile || this.isLaidOut || slot < this.position.layout.length) return true;
    return !redeals && slot !== this.topOf(at, order, 0);
  }

  private take(at: number, order: number[], a: number, b: number) {
    const { family, seat } = this.cards;
    this.line.push(64 * a + b);
    if (a !== b) {
      const pair = 4 * seat[a] + seat[b] - 4;
      nodes[at + MATCHINGS + family[a]] &= WITH_PAIR[pair];
      nodes[at + PAIRS + family[a]] &= OTHER_PAIRS[pair];
    }
    this.remove(at, order, a);
    if (a !== b) this.remove(at, order, b);
    for (const slot of this.restsOn[a]) this.uncover(at, slot);
    for (const slot of this.restsOn[b]) this.uncover(at, slot);
  }

  private remove(at: number, order: number[], slot: number) {
    nodes[at + LEFT + (slot >> 5)] &= ~(1 << slot);
    if (slot < this.position.layout.length) return;
    const kept = ~(1 << order.indexOf(slot));
    for (let pile = STOCK; pile < ROW; pile++) nodes[at + pile] &= kept;
  }

  /** Frees a card if nothing lies on it. A king goes at once. */
  private uncover(at: number, slot: number) {
    if (!this.isLeft(at, slot)) return;
    for (const cover of this.position.layout[slot].covered_by) if (this.isLeft(at, cover)) return;
    if (this.ranks[slot] === KING) this.take(at, [], slot, slot);
    else nodes[at + FREE + this.cards.family[slot]] |= 1 << this.cards.seat[slot];
  }

  private stackedPairs(at: number, kin: number) {
    const { family, seat } = this.cards;
    let pairs = 0;
    for (const [top, under] of this.stacked) {
      if (family[top] !== kin || !((nodes[at + FREE + kin] >> seat[top]) & 1)) continue;
      if (this.position.layout[under].covered_by.every((cover) => cover === top || !this.isLeft(at, cover)))
        pairs |= PAIRS_AMONG[(1 << seat[top]) | (1 << seat[under])];
    }
    return pairs;
  }

  /** Rules out a pair that has failed, and those with a reserve card in place of one of its own. False if lost. */
  private refuse(at: number, kin: number, pair: number) {
    const seats = (1 << (pair >> 2)) | (16 << (pair & 3));
    const refused = PAIRS_AMONG[seats | this.reserve[kin]] & ~OTHER_PAIRS[pair] & nodes[at + PAIRS + kin];
    nodes[at + PAIRS + kin] &= ~refused;
    for (let rest = refused & this.cards.scoring[kin]; rest; rest &= rest - 1)
      nodes[at + MATCHINGS + kin] &= ~WITH_PAIR[lowest(rest)];
    return nodes[at + MATCHINGS + kin] !== 0;
  }

  /** On the last pass, a waste card that cannot go walls in all below it. Drops those. False if a win needs one. */
  private wallIn(at: number, order: number[]) {
    const { family, neededIn, spareIn, sparePairs } = this.cards;
    for (let pile = at + STOCK + 1; pile < at + ROW; pile++) {
      let walled = nodes[pile];
      if (walled) for (let kin = 0; kin < FAMILIES; kin++) scratch[kin] = nodes[at + MATCHINGS + kin];
      for (; walled; walled ^= 1 << highest(walled)) {
        const slot = order[highest(walled)];
        const kin = family[slot];
        if (kin < 0) continue;
        scratch[kin] &= neededIn[slot] | (nodes[at + PAIRS + kin] & sparePairs[slot] ? spareIn[slot] : 0);
        if (!scratch[kin]) break;
      }
      nodes[pile] ^= walled;
      for (; walled; walled &= walled - 1) {
        const slot = order[lowest(walled)];
        nodes[at + LEFT + (slot >> 5)] &= ~(1 << slot);
        if (family[slot] < 0) continue;
        nodes[at + MATCHINGS + family[slot]] &= ~neededIn[slot];
        if (!nodes[at + MATCHINGS + family[slot]]) return false;
      }
    }
    return true;
  }

  private draw(at: number) {
    const { wastes, draw } = this.position.rules;
    for (let count = 0; count < wastes * draw; count++) {
      const top = nodes[at + STOCK] & -nodes[at + STOCK];
      nodes[at + STOCK] ^= top;
      nodes[at + STOCK + 1 + Math.floor(count / draw)] |= top;
    }
  }

  /** Gives the order of the new pass. */
  private redeal(at: number, order: number[]) {
    const hasOneWaste = this.position.rules.wastes === 1;
    const next = hasOneWaste ? order : [];
    for (let pile = at + ROW - 1; !hasOneWaste && pile > at + STOCK; pile--)
      for (let rest = nodes[pile]; rest; rest &= rest - 1) next.push(order[lowest(rest)]);
    nodes[at + STOCK] = hasOneWaste ? nodes[at + STOCK + 1] : (1 << next.length) - 1;
    for (let pile = STOCK + 1; pile < ROW; pile++) nodes[at + pile] = 0;
    return next;
  }

  /** Whether the position was met before with at least as much to come. If not, it is noted. */
  private wasTried(at: number, order: number[], redeals: number) {
    let one = nodes[at + LEFT];
    let two = nodes[at + LEFT + 1];
    let toCome = 32 * redeals;
    if (this.isSingleFile || this.isLaidOut) {
      // A king will go when it comes up, so it might as well have gone.
      one &= ~this.kings[0];
      two &= ~this.kings[1];
      for (let rest = redeals === ENDLESS ? 0 : nodes[at + STOCK]; rest; rest &= rest - 1)
        if (this.ranks[order[lowest(rest)]] !== KING) toCome++;
    } else {
      for (let pile = STOCK; pile < ROW; pile++) {
        for (let rest = nodes[at + pile]; rest; rest &= rest - 1) {
          one = stir(one, this.ranks[order[lowest(rest)]]);
          two = stir(two, one);
        }
        one = stir(one, 0);
      }
    }
    const cell = (stir(stir(one, two), 0) >>> (32 - MEMO_BITS)) << 2;
    const isKnown = memo[cell] === this.number && memo[cell + 1] === one && memo[cell + 2] === two;
    if (isKnown && memo[cell + 3] >= toCome) return true;
    memo[cell] = this.number;
    memo[cell + 1] = one;
    memo[cell + 2] = two;
    memo[cell + 3] = toCome;
    return false;
  }

  /** The game with the piles laid out is a far smaller search, and if it is lost, so is this one. */
  private isLostLaidOut(at: number) {
    const taken = this.line.flatMap((move) => (move === TURN ? [] : [move >> 6, move & 63]));
    const position = { ...this.position, gone: [...this.position.gone, ...taken] };
    return new Search(position, this.ranks, this.budget, true).run(at + ROW) === "lost";
  }
}
