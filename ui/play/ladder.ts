// The rule by which deals follow a player up and down a game's ladder. docs/develop/bots.md measures it. Pure.

import type { Attempt } from "../server/protocol";

/** The gentlest first. Those below Easy have no grade. */
export type Ladder = { grade: string | null; deals: number[] }[];

const FIRST_STEP = 1;
/** The share of games that a player should win. */
const AIM = 0.55;
/** How many steps lie between the deals for someone who lost them all, and for someone who won them all. */
const REACH = 4;
const COUNTED = 12;
/** More than are counted, since some may be at deals that are on no step. */
const KEPT = 30;

export const stepOf = (ladder: Ladder, deal: number) => ladder.findIndex(({ deals }) => deals.includes(deal));

/** The mean step of the latest attempts, moved up or down by how far their wins were from the aim. */
export function stepFor(ladder: Ladder, attempts: Attempt[]) {
  const judged = attempts
    .map(({ deal, won }) => ({ step: stepOf(ladder, deal), won }))
    .filter(({ step }) => step >= 0)
    .slice(-COUNTED);
  if (!judged.length) return FIRST_STEP;
  const sum = judged.reduce((sum, { step, won }) => sum + step + REACH * (Number(won) - AIM), 0);
  return Math.max(0, Math.min(ladder.length - 1, Math.round(sum / judged.length)));
}

/** The deals to draw from: those not yet played on the player's step, or on the nearest that has any. */
export function dealsThatFit(ladder: Ladder, attempts: Attempt[], played: Set<number>) {
  const wanted = stepFor(ladder, attempts);
  const nearest = [...ladder.keys()].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const fresh = nearest.map((step) => ladder[step].deals.filter((deal) => !played.has(deal)));
  return fresh.find((deals) => deals.length) ?? ladder[wanted].deals;
}

/** The latest attempts, oldest first. An attempt is lost until it is won, so a win in either list stands. */
export function joinAttempts<Known extends Attempt>(known: Known[], more: Known[]) {
  const byDeal = new Map<number, Known>();
  for (const attempt of [...known, ...more]) {
    const first = byDeal.get(attempt.deal) ?? attempt;
    byDeal.set(attempt.deal, { ...first, won: first.won || attempt.won });
  }
  return [...byDeal.values()].sort((a, b) => a.at - b.at).slice(-KEPT);
}
