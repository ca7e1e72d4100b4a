// What a player with a perfect memory knows of the cards. Pure.

import { KING, SUITS } from "./cards";
import { freeSlots, laidSlots, type Position, pileTops, rankAt, step } from "./position";

/**
 * Where the four cards of each rank are, ace first. `free` is a part of `inView`. `waste` counts the cards
 * under a waste's top, and `stock` those in the stock that have been seen before.
 */
export function countRanks(position: Position) {
  const tops = pileTops(position);
  const under = (pile: number[]) => pile.filter((slot) => !tops.includes(slot));
  const groups = [
    position.gone,
    [...laidSlots(position), ...tops],
    under(position.wastes.flat()),
    under(position.stock),
  ];
  const free = freeSlots(position);
  return Array.from({ length: KING }, (_, index) => {
    const rank = index + 1;
    const count = (slots: number[]) => slots.filter((p) => rankAt(position, p) === rank).length;
    const [gone, inView, waste, stock] = groups.map(count);
    const unseen = SUITS.length - gone - inView - waste - stock;
    return { rank, gone, inView, free: count(free), waste, stock, unseen };
  });
}

/**
 * Of all that the next draw could bring, how many cases give a pair at once and how many a king.
 * It makes `cards` cards free, and `of` is 1 when they have been seen before. Null if it would free none.
 */
export function nextDraw(position: Position) {
  const after = step(position, "draw");
  const turned = pileTops(after).filter((slot) => !pileTops(position).includes(slot));
  if (!turned.length) return null;
  const staying = freeSlots(after).filter((slot) => !turned.includes(slot));
  const wanted = staying.map((slot) => KING - rankAt(position, slot));
  const odds = { cards: turned.length, pairs: 0, kings: 0, of: 0 };
  for (const { ranks, cases } of possibleRanks(position, turned)) {
    odds.of += cases;
    if (ranks.some((rank) => wanted.includes(rank) || ranks.includes(KING - rank))) odds.pairs += cases;
    if (ranks.includes(KING)) odds.kings += cases;
  }
  return odds;
}

/** Every row of ranks that these slots could hold, and in how many cases. */
function possibleRanks(position: Position, slots: number[]) {
  const counts = countRanks(position);
  const known = slots.map((slot) => rankAt(position, slot)).filter(Boolean);
  let rows = [{ ranks: known, cases: 1 }];
  for (let size = known.length; size < slots.length; size++) {
    rows = rows.flatMap(({ ranks, cases }) =>
      counts.flatMap(({ rank, unseen }) => {
        const left = unseen - ranks.slice(known.length).filter((each) => each === rank).length;
        return left ? [{ ranks: [...ranks, rank], cases: cases * left }] : [];
      }),
    );
  }
  return rows;
}
