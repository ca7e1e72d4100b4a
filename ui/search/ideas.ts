// Which named idea tells two moves apart, in the words of coach/ideas. Pure.
// It has those that counting shows at a glance, and leaves knots and walled-in wastes to the server.

import { KING } from "../engine/cards";
import { type Position, rankAt } from "../engine/position";
import { buriedUnder, hidden, isInGoal, isInSight, matesOf, ofRank, stranded } from "./partners";
import { names, rankName, t, type Words } from "./words";

export const IDEAS = {
  "buried-partner": t("Mind the buried partners"),
  "last-partner": t("Count the last partners"),
  "use-the-draw": t("Use the drawn card"),
  "clear-the-way": t("Clear the way before you draw"),
  "let-it-wait": t("Let a pair wait"),
  "reserve-last": t("Spend the reserve last"),
  "dig-the-waste": t("Dig the waste in time"),
  "pyramid-first": t("Pair the pyramid with itself"),
  "hardest-first": t("Take the harder card"),
};

export type Reason = [idea: keyof typeof IDEAS, words: Words];

/** The ideas that taking the slots `wanted` follows and taking `spent` goes against. A draw takes none. */
export function* whyBetter(position: Position, wanted: number[], spent: number[]): Generator<Reason> {
  const { layout, stock, wastes, rules, pass } = position;
  const the = (...slots: number[]) => names(position, slots);
  const mates = (slot: number) => matesOf(position, slot);
  const inSight = (slot: number) => isInSight(position, slot);
  const inWaste = (slot: number) => wastes.flat().includes(slot);
  const inReserve = (slot: number) => layout[slot]?.area === "reserve";
  const shared = spent.filter((slot) => wanted.includes(slot));

  function* harder(card: number, other: number): Generator<Reason> {
    const values = { card: the(card), other: the(other) };
    if (mates(card).length < mates(other).length)
      yield ["hardest-first", t("There are fewer partners for {card} than for {other}.", values)];
    else if (buriedUnder(position, card).length > buriedUnder(position, other).length)
      yield ["hardest-first", t("More cards lie under {card} than under {other}.", values)];
  }

  if (spent.length === 1) return;
  if (spent.length) yield* shortage(position, spent);
  else if (wanted.some(inWaste) && wanted.some(inSight)) {
    const values = { card: the(...wanted.filter(inWaste)), mate: the(...wanted.filter(inSight)) };
    yield ["use-the-draw", t("Use {card} while it is on top of the waste: it can take {mate}.", values)];
  }

  if (spent.some(inReserve) && !(wanted.some(inReserve) && shared.length)) {
    const kept = Math.max(...spent.filter(inReserve));
    const [other] = spent.filter((slot) => slot !== kept);
    const values = { kept: the(kept) };
    if (!isInGoal(position, other)) {
      const words = t(
        "Taking {cards} would spend {kept} from the reserve, and clear nothing of the pyramid.",
        { ...values, cards: the(...spent) },
      );
      yield ["reserve-last", words];
    } else if (!mates(other).every(inReserve)) {
      const words = t("There is another partner for {card}, so {kept} can stay in the reserve.", {
        ...values,
        card: the(other),
      });
      yield ["reserve-last", words];
    }
  }

  if (shared.length === 1) {
    const [[right], [wrong]] = [wanted, spent].map((pair) => pair.filter((slot) => slot !== shared[0]));
    const values = { mate: the(...shared), card: the(right), kept: the(wrong) };
    if (layout[wrong] && inWaste(right))
      yield ["use-the-draw", t("Pairing {mate} with {card} from the waste keeps {kept} for later.", values)];
    else if (layout[wrong] && inSight(right)) yield* harder(right, wrong);
  }

  const [drawn, card] = [spent.find((slot) => !layout[slot]), spent.find(inSight)];
  if (drawn !== undefined && card !== undefined) {
    const inPyramid = mates(card).filter((slot) => layout[slot]?.area === "pyramid" && inSight(slot));
    if (inPyramid.length && !wanted.includes(drawn)) {
      const mate = inPyramid.find((slot) => wanted.includes(slot)) ?? Math.max(...inPyramid);
      const values = { card: the(card), mate: the(mate), kept: the(drawn) };
      yield [
        "pyramid-first",
        t("There is a partner for {card} in the pyramid, {mate}, so {kept} can be saved.", values),
      ];
    }
    for (const rival of ofRank(position, rankAt(position, card)).filter(inSight)) yield* harder(rival, card);
  } else if (drawn === undefined && !wanted.length && stock.length) {
    const coming = [...stock, ...hidden(position)];
    if (spent.some((slot) => isInGoal(position, slot) && mates(slot).some((mate) => coming.includes(mate))))
      yield [
        "let-it-wait",
        t("Let {cards} wait: a drawn card may take one of them, and save the other.", {
          cards: the(...spent),
        }),
      ];
  }

  const dug = wastes.find((waste) => wanted.includes(waste[waste.length - 1])) ?? [];
  for (const slot of pass === rules.passes ? dug.slice(0, -1).reverse() : []) {
    if (mates(slot).some((mate) => inSight(mate) && !wanted.includes(mate)))
      yield ["dig-the-waste", t("Dig towards {card} in the waste: it can still score.", { card: the(slot) })];
  }
}

/** The pair leaves a goal card that can never go. */
function* shortage(position: Position, pair: number[]): Generator<Reason> {
  const rank = Math.min(...pair.map((slot) => rankAt(position, slot)));
  const before = stranded(position, rank);
  if (stranded(position, rank, pair) <= before) return;
  const cards = names(position, pair);
  for (const slot of [...ofRank(position, rank), ...ofRank(position, KING - rank)].sort((a, b) => a - b)) {
    const mates = isInSight(position, slot) && !pair.includes(slot) ? matesOf(position, slot) : [];
    const values = { cards, card: names(position, [slot]) };
    if (mates.length && mates.every((mate) => pair.includes(mate)))
      yield [
        "buried-partner",
        t("Taking {cards} would leave {card} with no partner, except over or under it.", values),
      ];
  }
  const values = { cards, rank: rankName(rank), other: rankName(KING - rank) };
  yield [
    "last-partner",
    before
      ? t("Taking {cards} would leave another of the {rank}s and {other}s with no partner.", values)
      : t("Taking {cards} would leave one of the {rank}s and {other}s with no partner.", values),
  ];
}
