// An answer's moves as steps, where draws in a row are one, and as a list.

import { cardLabel, withSuits } from "../../components/cards/names.js";
import { element, find } from "../../components/dom.js";
import { moveInWords } from "../../components/game/replay.js";
import { placesOf, step } from "../../engine/position.js";
import { tn } from "../../i18n/messages.js";
import { whereabouts } from "./places.js";

/** @import { Position } from "../../engine/position.js" */

const section = find("#steps", HTMLElement);
const list = find("ol", HTMLElement, section);

/** The moves that make up the next step. @param {string[]} moves */
export function nextStep(moves) {
  const draws = [...moves, ""].findIndex((move) => move !== "draw");
  return moves.slice(0, draws || 1);
}

/** @param {Position} position @param {string[]} moves Of one step. */
export function stepInWords(position, moves) {
  if (moves.length === 1) return moveInWords(position, moves[0]);
  const { cards, wastes } = moves.reduce(step, position);
  const tops = wastes.flatMap((waste) => waste.slice(-1)).map((place) => cards[place] ?? "");
  if (tops.includes("")) return [tn("Draw {count} time", "Draw {count} times", moves.length)];
  const values = { cards: tops.map(cardLabel) };
  return withSuits(
    tn("Draw {count} time, to {cards}", "Draw {count} times, to {cards}", moves.length, values),
  );
}

/** @param {Position} position @param {string} move */
export function placesInWords(position, move) {
  return placesOf(position, move)
    .filter((place) => place >= 0)
    .map((place) => whereabouts(position, place))
    .join(" + ");
}

/** @param {Position} start @param {string[]} moves @param {(count: number) => void} go */
export function listSteps(start, moves, go) {
  const items = [];
  for (let position = start, count = 0; count < moves.length; ) {
    const [from, own] = [count, nextStep(moves.slice(count))];
    count += own.length;
    const button = element(
      "button",
      { type: "button", "data-from": from, "data-to": count, onclick: () => go(from) },
      element("small", {}, from + 1),
      element("span", {}, ...stepInWords(position, own)),
      element("small", {}, placesInWords(position, own[0])),
    );
    items.push(element("li", {}, button));
    position = own.reduce(step, position);
  }
  list.replaceChildren(...items);
  section.hidden = !items.length;
}

/** Marks the step that comes next, and scrolls the list to it but never the page. @param {number} count */
export function markStep(count) {
  for (const button of list.querySelectorAll("button")) {
    const current = Number(button.dataset.from) <= count && count < Number(button.dataset.to);
    button.ariaCurrent = current ? "step" : null;
    button.tabIndex =
      current || (!button.parentElement?.nextSibling && count >= Number(button.dataset.to)) ? 0 : -1;
    if (!current) continue;
    const lowest = button.offsetTop + 2 * button.offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, button.offsetTop));
    if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
  }
}

// The list is one stop for the Tab key, and the arrows walk it.
list.addEventListener("keydown", (event) => {
  const item = event.target instanceof Element ? event.target.closest("li") : null;
  const next = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector("button")?.click();
});
