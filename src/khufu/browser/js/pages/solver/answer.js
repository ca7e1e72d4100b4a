// The solver's answer: its verdict in words, and its moves on the board and as a list.

import { Board } from "../../board/board.js";
import { moveInWords, Replay } from "../../board/replay.js";
import { plural } from "../../board/words.js";
import { placesOf, startPosition, step } from "../../engine/position.js";
import { inlineCard, spokenName, withSuits } from "../../ui/cards/names.js";
import { element, find } from "../../ui/dom.js";
import { nameOfPlace } from "./draft.js";

/** @import { Position, Setup } from "../../engine/position.js" */
/**
 * @typedef {object} Found
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {string[]} moves
 * @property {number} score
 * @property {number} goal
 * @property {string | null} reason
 * @typedef {Setup & Found} Solution
 */

const section = find("#answer", HTMLElement);
const words = find(".answer-words", HTMLElement);
const stage = find(".answer-board", HTMLElement);
const findBest = find("#find-best", HTMLElement);
const steps = find("#steps", HTMLElement);
const list = find("ol", HTMLElement, steps);
/** @type {Replay | Board | null} */
let shown = null;

/** Takes the last answer away. */
export function clearAnswer() {
  shown?.destroy();
  shown = null;
  steps.hidden = findBest.hidden = true;
}

/** Words in the verdict's place. @param {string} kind @param {string} heading @param {string} detail */
export function announce(kind, heading, detail) {
  if (section.dataset.verdict === kind && words.textContent === heading + detail) return;
  section.dataset.verdict = kind;
  words.replaceChildren(element("h2", {}, heading), element("p", {}, ...withSuits(detail)));
}

/** @param {Solution} solution @param {string} question @param {boolean} suited False if only ranks were given. */
export function showAnswer(solution, question, suited) {
  clearAnswer();
  const [heading, detail] = verdictOf(solution, question);
  // The suits that the server makes up would only mislead, but a reason needs them to tell its cards apart.
  const madeUp = !suited && solution.reason !== null;
  find(".solver", HTMLElement).classList.toggle("without-suits", !suited && !madeUp);
  announce(solution.verdict, heading, madeUp ? `${detail} (The suits are made up.)` : detail);
  findBest.hidden = solution.verdict !== "unwinnable" || question === "best";
  if (!solution.moves.length) {
    shown = new Board(stage);
    shown.show(startPosition(solution));
    shown.mark("reason", placesNamed(solution), "var(--selected)");
    return;
  }
  const replay = new Replay(stage, solution, { onStep: markStep, label: "Solution" });
  shown = replay;
  list.replaceChildren(...stepsOf(solution, (count) => replay.go(count)));
  steps.hidden = false;
  markStep(0);
}

/** The cards that the reason for a loss speaks of. @param {Solution} solution */
function placesNamed({ cards, reason }) {
  const named = withSuits(reason ?? "").map(
    (part) => part instanceof Element && part.getAttribute("aria-label"),
  );
  return [...cards.keys()].filter((place) => named.includes(spokenName(cards[place] ?? "")));
}

/** @param {Solution} solution @param {string} question @returns {[string, string]} */
function verdictOf({ verdict, moves, score, goal, reason }, question) {
  const length = plural(moves.length, "move");
  if (verdict === "winnable") {
    if (question === "shortest") return ["Winnable", `The shortest win takes ${length}.`];
    const best = question === "best" ? `The best score is ${goal} of ${goal}. ` : "";
    return ["Winnable", `${best}This win takes ${length}.`];
  }
  if (verdict === "unknown") {
    if (score === goal)
      return ["Winnable", `This win takes ${length}. The search could not rule out a shorter one.`];
    const soFar = moves.length ? ` The best that it found is ${score} of ${goal}.` : "";
    return ["Not known", `The search reached its limit before it could be sure.${soFar}`];
  }
  const why = reason
    ? reason[0].toUpperCase() + reason.slice(1).replace(/\.?$/, ".")
    : "No order of moves wins.";
  return ["Cannot be won", question === "best" ? `${why} The best score is ${score} of ${goal}.` : why];
}

/** A line for each move, where draws in a row share one. @param {Solution} solution @param {(count: number) => void} go */
function stepsOf(solution, go) {
  const { moves } = solution;
  const items = [];
  let position = startPosition(solution);
  for (let start = 0, end = 1; start < moves.length; start = end++) {
    while (moves[start] === "draw" && moves[end] === "draw") end++;
    const before = position;
    const count = start;
    position = moves.slice(start, end).reduce(step, before);
    const top = position.cards[position.waste.at(-1) ?? 0] ?? "";
    const text =
      end - start > 1
        ? [`Draw ${end - start} cards, to `, inlineCard(top)]
        : moveInWords(before, moves[start]);
    const button = element(
      "button",
      { type: "button", "data-from": start, "data-to": end, onclick: () => go(count) },
      element("small", {}, start + 1),
      element("span", {}, ...text),
      element("small", {}, whereabouts(before, moves[start])),
    );
    items.push(element("li", {}, button));
  }
  return items;
}

/** @param {Position} position @param {string} move */
function whereabouts(position, move) {
  const pile = (/** @type {number} */ place) => (position.waste.includes(place) ? "waste" : "stock");
  return placesOf(position, move)
    .filter((place) => place >= 0)
    .map((place) => (position.layout[place] ? nameOfPlace(position.layout, place) : pile(place)))
    .join(" + ");
}

/** Marks the step that comes next, and scrolls the list to it but never the page. @param {number} count */
function markStep(count) {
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
