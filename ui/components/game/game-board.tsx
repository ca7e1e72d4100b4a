// A board that shows positions. It joins the rules, the preferences, words and sound to `Board`, which has none.
//
//   const board = new GameBoard({ onMove: (move) => session.move(move), onSelect: (slot) => ... });
//   <BoardHost board={board} />
//   board.show(position);
//
// Without `onMove` it is a picture, with no buttons, no sound and no voice.

import { effect, untracked } from "@preact/signals";
import { type HTMLAttributes, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board, type Refusal } from "../../board/board";
import { preferences } from "../../device/preferences";
import { clearedRows, FOR_A_TAKE } from "../../engine/points";
import { isFaceDown, moveOf, type Position } from "../../engine/position";
import { t } from "../../i18n/messages";
import { unlessHeld } from "../frames";
import { playSound } from "../sound";
import { coveredNote, knowsPairs, needsNote, pairsNote, plainNote } from "./note";
import { showsPoints } from "./points";
import { sceneOf } from "./scene";
import { changeBetween, describeChange, describeCovers, describeSelection } from "./words";

type Options = {
  /** Tells whether the move was made. */
  onMove?: (move: string) => boolean;
  onSelect?: (slot: number | null) => void;
  piles?: boolean;
  label?: string;
};

export class GameBoard extends Board {
  position: Position | null = null;
  /** Whether earned points rise from the cards. Null leaves it to the player's preference. */
  awardsPoints: boolean | null = null;
  #pairs = pairsNote();
  #own;
  /** How many takes have followed one another, with no other move between. */
  #chain = 0;

  constructor({ onMove, onSelect, piles, label }: Options = {}) {
    super({ own: Boolean(onMove), piles, label });
    this.#own = Boolean(onMove);
    const follow = () => {
      const settings = { leftHanded: preferences.left_handed, lightPartners: preferences.light_partners };
      untracked(() => this.configure(settings));
    };
    this.signal.addEventListener("abort", effect(follow));
    if (!onMove) return;
    this.listen({
      onTake: (slots) => onMove(moveOf(this.#shown, slots)),
      onStock: onMove,
      onSelect: (slot) => {
        this.#noteSelection();
        onSelect?.(slot);
      },
      onPickUp: (slot) => this.#pickedUp(slot),
      onRefuse: (slot, why) => this.#refused(slot, why),
    });
  }

  /** @param how Pass `animate: false` for another deal. */
  show(known: Position, { animate = true } = {}) {
    // A card that lies face down is neither drawn nor named, even in a replay or after Undo.
    const position = {
      ...known,
      cards: known.cards.map((card, slot) => (isFaceDown(known, slot) ? null : card)),
    };
    const before = animate ? this.position : null;
    const change = before && changeBetween(before, position);
    this.position = position;
    // A card stays in hand over a draw, so the player can draw for its partner.
    this.draw(sceneOf(position), { animate: Boolean(before), letGo: !before || change === "take" });
    if (!this.#own || (before && !change)) return;
    this.#noteSelection();
    if (before) this.announce(describeChange(before, position));
    if (change === "draw" || change === "redeal") playSound(change);
    if (before && change === "take") this.#reward(before, position);
    this.#chain = change === "take" ? this.#chain + 1 : 0;
  }

  lock(reason: string | null) {
    if (reason !== this.locked) this.#noteSelection(null);
    super.lock(reason);
  }

  /** The board reports nothing before it has shown a position. */
  get #shown() {
    return this.position as Position;
  }

  #reward(before: Position, after: Position) {
    const taken = after.gone.filter((slot) => !before.gone.includes(slot));
    const rows = clearedRows(after).filter((row) => row.places.some((slot) => taken.includes(slot)));
    playSound(rows.length ? "row" : "take", this.#chain);
    for (const row of rows) this.lightRow(row.places);
    if (!(this.awardsPoints ?? (showsPoints(after.rules) && !preferences.hide_score))) return;
    const earned = (points: number) => t("+{points}", { points });
    // More than a pair has gone when the board catches up with moves made elsewhere.
    if (taken.length <= 2) this.award(taken, earned(FOR_A_TAKE));
    for (const row of rows) this.award(row.places, earned(row.points), true);
  }

  #noteSelection(slot = this.selected) {
    unlessHeld(() =>
      render(slot === null ? !knowsPairs() && this.#pairs : needsNote(this.#shown, slot), this.note),
    );
  }

  #pickedUp(slot: number | null) {
    const position = this.#shown;
    unlessHeld(() => {
      this.announce(describeSelection(position, slot, preferences.light_partners));
      playSound("select");
    });
  }

  #refused(slot: number, why: Refusal) {
    const position = this.#shown;
    const reason = {
      locked: () => this.locked ?? "",
      covered: () => describeCovers(position, slot),
      fanned: () => t("Only the top card of the waste is free."),
      burst: () => t("That was the last card. Tap again to turn the waste over."),
      empty: () =>
        position.wastes.flat().length ? t("That was the last pass.") : t("The stock is used up."),
    }[why]();
    unlessHeld(() => {
      render(why === "covered" ? coveredNote(position, slot) : plainNote(reason), this.note);
      this.announce(reason);
      playSound("refuse");
    });
  }
}

/** The box that a board fills. */
export const BoardHost = ({ board, ...rest }: { board: Board } & HTMLAttributes<HTMLDivElement>) => (
  <div
    {...rest}
    ref={(host) => void (host && board.element.parentNode !== host && host.replaceChildren(board.element))}
  />
);

/** A board that lasts as long as its component, with the options that it first had. */
export function useBoard(options?: Options) {
  const board = useMemo(() => new GameBoard(options), []);
  useLayoutEffect(() => () => board.destroy(), []);
  return board;
}
