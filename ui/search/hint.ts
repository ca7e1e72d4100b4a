// A hint without the server, worded as coach/judging/hints.py words one. It is given only the cards seen. Pure.

import { DECK } from "../engine/cards";
import { isDeadEnd } from "../engine/dead-ends";
import {
  isOver,
  isStuck,
  isWon,
  moveOf,
  type Position,
  pileTops,
  rankAt,
  slotsOf,
  step,
  stockMove,
  takesOf,
  uncoveredSlots,
} from "../engine/position";
import type { RunTerms } from "../server/protocol";
import { findWin } from "./exact";
import { IDEAS, type Reason, whyBetter } from "./ideas";
import { buriedUnder, hidden, isForced, isInGoal, isInSight, matesOf, strandsACard } from "./partners";
import { sampledLine } from "./sampling";
import { names, t, type Words } from "./words";

/** `reason` is whole sentences, and `idea` the name of the one behind them. `move` is null with nothing to gain. */
export type Hint = { move: string | null; reason: Words[]; idea?: Words };

const NODES = 100_000;

/** @param view Has null for each unseen card. @param goal That of the run, which is null in a run for points. */
export function hint(view: Position, goal?: RunTerms["goal"]) {
  const unseen = DECK.filter((card) => !view.cards.includes(card));
  return hintIn(view, { ...view, cards: view.cards.map((card) => card ?? `${unseen.shift()}`) }, goal);
}

/** `position` is the view with the unseen cards in any order. It serves to count them. */
export function hintIn(view: Position, position: Position, goal?: RunTerms["goal"]): Hint {
  if (isOver(view)) return { move: null, reason: [t("The game is over.")] };
  const takes = likeliestFirst(view);
  const take = (slots: number[]) => t("Take {cards}.", { cards: names(view, slots) });
  const ofGoal =
    goal?.rank && takes.find((slots) => slots.some((slot) => view.cards[slot]?.[0] === goal.rank));
  if (ofGoal)
    return { move: moveOf(view, ofGoal), reason: [take(ofGoal), t("That counts towards the goal.")] };
  if (goal === undefined ? !view.cards.includes(null) && isDeadEnd(view) : isStuck(view))
    return { move: null, reason: [t("No move can add to your score.")] };

  const moves = bestLine(view, position, takes);
  const [move] = moves;
  const turn = [...moves, "draw"].findIndex((each) => each === "draw" || each === "redeal");
  const line = moves.slice(0, turn).map((each) => slotsOf(position, each));
  const told = turn ? take(line[0]) : move === "draw" ? t("Draw a card.") : t("Turn the waste over.");
  if (turn && isWon(step(view, move))) return { move, reason: [told, t("That wins the game.")] };
  const [reason] = ideasBehind(position, takes, line);
  if (reason) return { move, reason: [told, reason[1]], idea: IDEAS[reason[0]] };
  return { move, reason: [told, ...(turn ? whatItDoes(view, line[0]) : [whyTurn(view, takes)])] };
}

/** The takes by how many cards of the goal and of the piles they take, and then by how many they cover. */
function likeliestFirst(view: Position) {
  const worthOf = (slot: number) =>
    view.layout[slot] ? 1000 * Number(isInGoal(view, slot)) + buriedUnder(view, slot).length : 100;
  const worth = (take: number[]) => take.reduce((sum, slot) => sum + worthOf(slot), 0);
  return takesOf(view).sort((one, other) => worth(other) - worth(one));
}

/** The move to make, and any that are meant to follow it. */
function bestLine(view: Position, position: Position, takes: number[][]): string[] {
  const { rules, layout } = view;
  if (!takes.length) return [`${stockMove(view)}`];
  // Where a draw turns several cards, taking one of the piles' changes which others come up.
  const isSingleFile = rules.draw === 1 && rules.wastes <= 1;
  const shiftsNothing = takes.filter((take) => isSingleFile || take.every((slot) => layout[slot]));
  const king = shiftsNothing.find((take) => take.length === 1);
  if (king) return [moveOf(view, king)];
  const unseenRanks = new Set(view.cards.flatMap((card, slot) => (card ? [] : rankAt(position, slot))));
  // Unlimited passes in single file bring up any card at will.
  const isAtWill = isSingleFile && rules.passes === null && !rules.open_stock && !hidden(view).length;
  const isKnown = isAtWill || unseenRanks.size <= 1;
  const forced = shiftsNothing.find((take) => isForced(position, take) && !strandsACard(position, take));
  if (forced) return [moveOf(view, forced)];
  const line = isKnown ? findWin(position, { nodes: NODES }).moves : sampledLine(view, position);
  return line.length ? line : [byRule(position, takes, !isKnown)];
}

/** For when no win is found: strand no card, use the drawn one, and on the last pass let other pairs wait. */
function byRule(position: Position, takes: number[][], isGuessing: boolean) {
  const { rules, stock, pass } = position;
  const waits = isGuessing && pass === rules.passes && stock.length && !hidden(position).length;
  const sound = takes.find(
    (take) =>
      take.some((slot) => isInGoal(position, slot)) &&
      !strandsACard(position, take) &&
      (!waits || take.some((slot) => pileTops(position).includes(slot))),
  );
  // With unlimited passes, only taking something ends the game.
  return !sound && stock.length && (pass === 1 || rules.passes)
    ? "draw"
    : moveOf(position, sound ?? takes[0]);
}

/** Why this move, and not the one that a player would make instead. `line` has the takes before the next draw. */
function* ideasBehind(position: Position, takes: number[][], line: number[][]): Generator<Reason> {
  const [taken = []] = line;
  if (taken.length === 1) return;
  const the = (...slots: number[]) => names(position, slots);
  const tops = position.wastes.flatMap((waste) => waste.slice(-1));
  const shared = (take: number[]) => take.filter((slot) => taken.includes(slot)).length;
  const rivals = takes.filter((take) => take.length === 2 && (!taken.length || shared(take) === 1));
  if (taken.length && taken.every((slot) => position.layout[slot])) {
    for (const slot of rivals.length ? [] : taken)
      if (isInGoal(position, slot) && matesOf(position, slot).length === 1)
        yield ["last-partner", t("There is no other partner for {card}.", { card: the(slot) })];
    const under = taken.flatMap((slot) => buriedUnder(position, slot));
    for (const [mate, card] of line)
      if (under.includes(mate) && isInSight(position, mate) && tops.includes(card)) {
        const values = { mate: the(mate), card: the(card) };
        yield [
          "clear-the-way",
          t("Clear the way to {mate}, so that it can pair with {card} before the next draw.", values),
        ];
      }
  }
  if (position.stock.length && shared(tops)) rivals.push([]);
  for (const rival of rivals) yield* whyBetter(position, taken, rival);
}

function whatItDoes(view: Position, taken: number[]) {
  const after = step(view, moveOf(view, taken));
  const freed = uncoveredSlots(after).filter(
    (slot) => view.cards[slot] && !uncoveredSlots(view).includes(slot),
  );
  const frees = freed.length ? [t("That frees {cards}.", { cards: names(view, freed) })] : [];
  if (taken.length === 1) return [t("A king goes alone."), ...frees];
  const gains = [
    t("That clears two cards that do not score."),
    t("That scores a point."),
    t("That scores two points."),
  ];
  return freed.length ? frees : [gains[taken.filter((slot) => isInGoal(view, slot)).length]];
}

function whyTurn(view: Position, [take]: number[][]) {
  if (!take) return t("No pair is showing.");
  const cards = names(view, take);
  return take.every((slot) => view.layout[slot])
    ? t("Let {cards} wait: they will still be there when you have seen more.", { cards })
    : t("There is no hurry to take {cards}.", { cards });
}
