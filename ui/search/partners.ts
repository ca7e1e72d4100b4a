// Which cards can still find a partner, whatever the order of the stock, as in coach/counting.py. Pure.
// The position may be imagined: no answer depends on where an unseen card lies.

import { KING } from "../engine/cards";
import { isFaceDown, laidSlots, type Position, rankAt, unseenSlots } from "../engine/position";
import { shapeOf } from "./exact";

/** The unseen slots, if any lies face down. Their ranks can be counted, but not told apart. */
export const hidden = (position: Position) =>
  position.rules.face_down && laidSlots(position).some((slot) => isFaceDown(position, slot))
    ? unseenSlots(position)
    : [];

export const isInGoal = ({ rules, layout }: Position, slot: number) =>
  rules.clear_all || layout[slot]?.area === "pyramid";

/** Whether a slot of the layout is one to be cleared, and lies face up. */
export const isInSight = (position: Position, slot: number) =>
  slot < position.layout.length && isInGoal(position, slot) && !hidden(position).includes(slot);

/** The slots that still lie under this one, however deep. */
export const buriedUnder = (position: Position, top: number) =>
  laidSlots(position).filter((slot) => shapeOf(position.layout).buries[top][slot]);

export const ofRank = (position: Position, rank: number) =>
  [...position.cards.keys()].filter(
    (slot) => rankAt(position, slot) === rank && !position.gone.includes(slot),
  );

/** Whether two slots may ever be taken together. */
function canMeet(position: Position, first: number, second: number) {
  const { rules, layout } = position;
  const [under, over] = [Math.min(first, second), Math.max(first, second)];
  if (hidden(position).some((slot) => slot === under || slot === over)) return true;
  if (under >= layout.length) return rules.open_stock || rules.wastes > 1;
  if (rules.covered_partner && layout[under].area === "pyramid" && layout[under].covered_by.includes(over))
    return true;
  return !shapeOf(layout).buries[over][under];
}

/** The slots that this one could ever be taken with, seen or not. */
export const matesOf = (position: Position, slot: number) =>
  ofRank(position, KING - rankAt(position, slot)).filter((other) => canMeet(position, slot, other));

/** How many goal cards of this rank and its partner's must stay, however the two ranks are paired. */
export function stranded(position: Position, rank: number, without: number[] = []) {
  if (rank === KING) return 0;
  const unseen = hidden(position);
  const mayBeSpare = unseen.some((slot) => !isInGoal(position, slot)) ? unseen : [];
  const counts = (slot: number) => isInGoal(position, slot) && !mayBeSpare.includes(slot);
  const fewest = ([slot, ...rest]: number[], theirs: number[]): number => {
    if (slot === undefined) return theirs.filter(counts).length;
    const paired = theirs
      .filter((mate) => canMeet(position, slot, mate))
      .map((mate) =>
        fewest(
          rest,
          theirs.filter((other) => other !== mate),
        ),
      );
    return Math.min(...paired, Number(counts(slot)) + fewest(rest, theirs));
  };
  const left = (of: number) => ofRank(position, of).filter((slot) => !without.includes(slot));
  return fewest(left(rank), left(KING - rank));
}

/** Whether a pair uses up a card that another goal card cannot do without. */
export function strandsACard(position: Position, take: number[]) {
  const rank = rankAt(position, take[0]);
  return stranded(position, rank, take) > stranded(position, rank);
}

/** Whether every win takes this pair, because any other partner for one of its cards strands a card. */
export const isForced = (position: Position, take: number[]) =>
  take.some(
    (slot) =>
      isInGoal(position, slot) &&
      matesOf(position, slot).every(
        (mate) => take.includes(mate) || stranded(position, rankAt(position, slot), [slot, mate]),
      ),
  );
