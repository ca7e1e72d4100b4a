// A game to step through, play back or scrub. It fills its host, and needs css/board.css and css/replay.css.
//
//   const replay = new Replay(host, { rules, layout, cards, moves }, { onStep: (count) => ... });
//   replay.go(12);                  // the position after twelve moves, with the next one marked
//   replay.board.mark("better", places, "var(--good)");
//   replay.destroy();

import { goalOf, isWon, placesOf, scoreOf, startPosition, step } from "../../engine/position.js";
import { t, tParts } from "../../i18n/messages.js";
import { inlineCard } from "../cards/names.js";
import { element, icon } from "../dom.js";
import { GameBoard } from "./game-board.js";

/** @import { Position, Setup } from "../../engine/position.js" */

const PAUSE_MS = { draw: 450, take: 950 };

/** A move as part of a line of text. @param {Position} position The one before it. @param {string} move */
export function moveInWords(position, move) {
  if (move === "redeal") return [t("Turn the waste over")];
  if (move === "draw") {
    const { stock } = step(position, move);
    const cards = position.stock
      .filter((place) => !stock.includes(place))
      .map((place) => position.cards[place]);
    if (!cards.every(Boolean)) return [t("Draw")];
    const card = element("span", {}, ...cards.flatMap((code) => [" ", inlineCard(code ?? "")]).slice(1));
    return tParts("Draw {card}", { card });
  }
  const [first, second] = move.split("+").map(inlineCard);
  return second
    ? tParts("Pair {first} with {second}", { first, second })
    : tParts("Take {card}", { card: first });
}

/** @param {string} label @param {string} picture @param {() => void} onclick */
function control(label, picture, onclick) {
  const attributes = {
    type: "button",
    class: "button icon-only",
    "aria-label": label,
    title: label,
    onclick,
  };
  return element("button", attributes, icon(picture));
}

export class Replay {
  /** How many moves have been made. */
  at = 0;
  #timer = 0;
  #words = element("p", { class: "replay-words", "aria-live": "polite" });
  #toggle = control(t("Play the moves"), "play", () => (this.#timer ? this.pause() : this.play()));
  /** @type {HTMLInputElement} */
  #slider;
  #moves;
  #positions;
  #onStep;

  /**
   * @param {HTMLElement} host
   * @param {Setup & {moves: string[]}} game
   * @param {{onStep?: (count: number) => void, label?: string}} options
   */
  constructor(host, game, { onStep, label } = {}) {
    this.#moves = game.moves;
    this.#positions = [startPosition(game)];
    for (const [index, move] of game.moves.entries())
      this.#positions.push(step(this.#positions[index], move));

    const oninput = () => this.go(this.#slider.valueAsNumber);
    this.#slider = element("input", {
      type: "range",
      max: game.moves.length,
      "aria-label": t("Move"),
      oninput,
    });
    const stage = element("div");
    const controls = element(
      "div",
      { class: "replay-controls" },
      control(t("First move"), "first", () => this.go(0)),
      control(t("Previous move"), "step-back", () => this.go(this.at - 1)),
      this.#toggle,
      control(t("Next move"), "step", () => this.go(this.at + 1)),
      control(t("Last move"), "last", () => this.go(game.moves.length)),
      this.#slider,
    );
    this.#toggle.classList.add("primary");
    this.element = host.appendChild(element("div", { class: "replay" }, stage, this.#words, controls));
    this.element.addEventListener("keydown", ({ key, target }) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (direction && target !== this.#slider) this.go(this.at + direction);
    });
    this.board = new GameBoard(stage, { label });
    this.#show(0);
    this.#onStep = onStep;
  }

  /** @param {number} count */
  go(count) {
    this.pause();
    this.#show(Math.max(0, Math.min(this.#moves.length, count)));
  }

  play() {
    this.pause();
    this.#label(t("Pause"), "pause");
    this.#advanceTo(this.at < this.#moves.length ? this.at + 1 : 0);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#label(t("Play the moves"), "play");
  }

  destroy() {
    this.pause();
    this.board.destroy();
    this.element.remove();
  }

  /** @param {number} count */
  #advanceTo(count) {
    this.#show(count);
    const next = this.#moves[count];
    if (!next) this.pause();
    else
      this.#timer = setTimeout(() => this.#advanceTo(count + 1), PAUSE_MS[next === "draw" ? next : "take"]);
  }

  /** @param {string} label @param {string} picture */
  #label(label, picture) {
    if (this.#toggle.title === label) return;
    Object.assign(this.#toggle, { title: label, ariaLabel: label }).replaceChildren(icon(picture));
  }

  /** @param {number} count */
  #show(count) {
    const position = this.#positions[count];
    const next = this.#moves[count];
    this.board.show(position, { animate: Math.abs(count - this.at) <= 1 });
    this.board.mark("next", next ? placesOf(position, next) : []);
    this.at = count;
    this.#slider.value = String(count);
    const end = isWon(position)
      ? t("Won.")
      : t("The end: {score} of {goal}.", { score: scoreOf(position), goal: goalOf(position) });
    const progress = element(
      "small",
      {},
      t("Move {number} of {total}", { number: count + 1, total: this.#moves.length }),
    );
    this.#words.replaceChildren(...(next ? [progress, " ", ...moveInWords(position, next)] : [end]));
    this.#onStep?.(count);
  }
}
