// A hint without the server. It is given only the cards that the player has seen. Pure.

import { DECK } from "../engine/cards";
import { isDeadEnd } from "../engine/dead-ends";
import {
  isOver,
  isStuck,
  moveOf,
  type Position,
  rankAt,
  slotsOf,
  stockMove,
  takesOf,
} from "../engine/position";
import type { RunTerms } from "../server/protocol";
import { findWin } from "./exact";
import { hidden, isForced, isInGoal, strandsACard } from "./partners";
import { sampledMove } from "./sampling";
import { names, t, type Words } from "./words";

/** `reason` is whole sentences. `move` is null when nothing is left to gain. */
export type Hint = { move: string | null; reason: Words[]; idea: string | null; name: Words | null };

const NODES = 100_000;

/** @param view Has null for each unseen card. @param goal That of the run, or of a run for points null. */
export function hint(view: Position, goal?: RunTerms["goal"]): Hint {
  const unseen = DECK.filter((card) => !view.cards.includes(card));
  return hintIn(view, { ...view, cards: view.cards.map((card) => card ?? `${unseen.shift()}`) }, goal);
}

/** `position` is the view with the unseen cards in any order. It serves to count them. */
export function hintIn(view: Position, position: Position, goal?: RunTerms["goal"]): Hint {
  const plain = (move: string | null, ...reason: Words[]) => ({ move, reason, idea: null, name: null });
  if (isOver(view)) return plain(null, t("The game is over."));
  const ofGoal = takesOf(view).find((take) => take.some((slot) => view.cards[slot]?.[0] === goal?.rank));
  if (ofGoal) {
    const take = t("Take {cards}.", { cards: names(view, ofGoal) });
    return plain(moveOf(view, ofGoal), take, t("That counts towards the goal."));
  }
  const isSpent = goal === undefined ? !view.cards.includes(null) && isDeadEnd(view) : isStuck(view);
  const move = isSpent ? null : chosen(view, position);
  if (!move) return plain(null, t("No move can add to your score."));
  if (move === "draw") return plain(move, t("Draw a card."));
  if (move === "redeal") return plain(move, t("Turn the waste over."));
  const take = t("Take {cards}.", { cards: names(view, slotsOf(view, move)) });
  return move.includes("+") ? plain(move, take) : plain(move, take, t("A king goes alone."));
}

function chosen(view: Position, position: Position) {
  const { rules, layout } = view;
  const takes = takesOf(view);
  if (!takes.length) return stockMove(view);
  // Where a draw turns several cards, taking one of the piles' changes which others come up.
  const isSingleFile = rules.draw === 1 && rules.wastes <= 1;
  const shiftsNothing = takes.filter((take) => isSingleFile || take.every((slot) => slot < layout.length));
  const king = shiftsNothing.find((take) => take.length === 1);
  if (king) return moveOf(view, king);
  const unseen = [...view.cards.keys()].filter((slot) => !view.cards[slot]);
  // Unlimited passes in single file bring up any card at will.
  const isAtWill = isSingleFile && rules.passes === null && !rules.open_stock && !hidden(view).length;
  if (isAtWill || new Set(unseen.map((slot) => rankAt(position, slot))).size <= 1)
    return findWin(position, { nodes: NODES }).moves[0] ?? byRule(position);
  const forced = shiftsNothing.find((take) => isForced(position, take) && !strandsACard(position, take));
  return forced ? moveOf(view, forced) : (sampledMove(view, position) ?? byRule(position));
}

function byRule(position: Position) {
  const takes = takesOf(position);
  const sound = takes.find(
    (take) => take.some((slot) => isInGoal(position, slot)) && !strandsACard(position, take),
  );
  const move = sound ? null : position.pass === 1 && position.stock.length ? "draw" : null;
  return move ?? moveOf(position, sound ?? takes[0]);
}
