// Whether a loss came close enough to say so. Pure.

/** The last four of 28 cards, and the same share of any other goal. */
const NEAR = 1 / 7;

/** How much was still needed, if that was little. Otherwise 0. */
export function nearMiss(reached: number, needed: number) {
  const short = needed - reached;
  return reached > 0 && short > 0 && short <= Math.max(1, needed * NEAR) ? short : 0;
}
