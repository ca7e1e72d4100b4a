// The moves most likely to win, for a player who cannot see every card. Pure.
// As in coach/bots/planning.py, plans are tried on the same seeded guesses at the unseen cards.

import { DECK, KING, rankOf } from "../engine/cards";
import { isWon, moveOf, type Position, pileTops, step, stockMove, takesOf } from "../engine/position";
import { ranksOf, verdictWith } from "./exact";

/** Some moves, and where they lead. `wins` has a 1 for each guess that it won. */
type Plan = { moves: string[]; after: Position; wins: number[] };

const NODES = 40_000;
/** A guess that is not won within so many counts as lost. */
const NODES_A_GUESS = 1000;
/** Setting a search up takes about as long as this many. */
const NODES_TO_BEGIN = 25;
const MOST_GUESSES = 300;
const MOST_POSITIONS = 60;
const MOST_PLANS = 6;

/** `view` has null for each unseen card, and `position` is the same with any cards there. Empty if no guess wins. */
export function sampledLine(view: Position, position: Position) {
  let plans = plansIn(
    position,
    view.layout.some((_, slot) => !view.cards[slot]),
  );
  const guess = guesser(view);
  let leader = plans[0];
  if (!leader) return [];
  for (let [count, nodes] = [0, NODES]; count < MOST_GUESSES && nodes > 0; count++) {
    if (plans.every(({ moves }) => moves[0] === leader.moves[0])) return leader.moves;
    const ranks = guess();
    for (const { after, wins } of plans) {
      const budget = { nodes: NODES_A_GUESS };
      wins.push(Number(verdictWith(after, ranks, budget) === "win"));
      nodes -= NODES_TO_BEGIN + NODES_A_GUESS - budget.nodes;
    }
    // A tie goes to the earlier plan.
    leader = plans.reduce((best, plan) => (gap(plan, best).lead > 0 ? plan : best));
    plans = plans.filter((plan) => {
      const { lead, disputes } = gap(leader, plan);
      return lead < 2 * Math.sqrt(disputes + 1);
    });
  }
  return leader.wins.includes(1) ? leader.moves : [];
}

/** How many more guesses one plan won than another, and on how many they differ. */
function gap(one: Plan, other: Plan) {
  let [lead, disputes] = [0, 0];
  for (let index = 0; index < one.wins.length; index++) {
    lead += one.wins[index] - other.wins[index];
    disputes += one.wins[index] ^ other.wins[index];
  }
  return { lead, disputes };
}

/**
 * Pairs in the layout can wait, unless they turn cards up. So the plans are to draw, and each way to take a
 * pile's top card, with no more pairs before it than it needs.
 */
function plansIn(start: Position, turnsCardsUp: boolean) {
  const tops = pileTops(start);
  const plans: Plan[] = [];
  const reached = [{ moves: [] as string[], after: start }];
  const holds = (more: Position, fewer: Position) => fewer.gone.every((slot) => more.gone.includes(slot));
  for (const { moves, after: position } of reached) {
    const takes = takesOf(position).sort((a, b) => inReserve(start, a) - inReserve(start, b));
    for (const take of takes) {
      const move = moveOf(position, take);
      const next = { moves: [...moves, move], after: step(position, move) };
      if (isWon(next.after) && !turnsCardsUp) return [{ ...next, wins: [] }];
      if (turnsCardsUp || take.some((slot) => tops.includes(slot))) {
        if (plans.length < MOST_PLANS && !plans.some(({ after }) => holds(next.after, after)))
          plans.push({ ...next, wins: [] });
      } else if (reached.length < MOST_POSITIONS && !reached.some(({ after }) => holds(after, next.after)))
        reached.push(next);
    }
  }
  const turn = stockMove(start);
  return turn ? [...plans, { moves: [turn], after: step(start, turn), wins: [] }] : plans;
}

const inReserve = ({ layout }: Position, slots: number[]) =>
  slots.filter((slot) => layout[slot]?.area === "reserve").length;

/** Each call gives the rank of every slot, with the unseen ones shuffled. The same view gives the same guesses. */
function guesser(view: Position) {
  const ranks = ranksOf(view);
  const slots = [...ranks.keys()].filter((slot) => !ranks[slot]);
  const unseen = DECK.filter((card) => !view.cards.includes(card)).map(rankOf);
  let seed = ranks.reduce((sum, rank) => Math.imul(sum, KING + 1) + (rank || 0), 1);
  return () => {
    for (let last = slots.length - 1; last >= 0; last--) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      const other = Math.floor((seed / 2 ** 32) * (last + 1));
      [unseen[last], unseen[other]] = [unseen[other], unseen[last]];
      ranks[slots[last]] = unseen[last];
    }
    return ranks;
  };
}
