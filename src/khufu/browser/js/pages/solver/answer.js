// The solver's answer: its verdict in words, and its moves on the board and as a list.

import { placesOf, startPosition, step } from "../../engine/position.js";
import { t, tn } from "../../i18n/messages.js";
import { cardLabel, cardsIn, withSuits } from "../../ui/cards/names.js";
import { element, find } from "../../ui/dom.js";
import { GameBoard } from "../../ui/game/game-board.js";
import { moveInWords, Replay } from "../../ui/game/replay.js";
import { pileOf } from "../../ui/game/words.js";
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
/** @type {Replay | GameBoard | null} */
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
  const [heading, ...sentences] = verdictOf(solution, question).filter((words) => words !== false);
  const detail = sentences.join(" ");
  // The suits that the server makes up would only mislead, but a reason needs them to tell its cards apart.
  const madeUp = !suited && solution.reason !== null;
  find(".solver", HTMLElement).classList.toggle("without-suits", !suited && !madeUp);
  announce(solution.verdict, heading, madeUp ? `${detail} ${t("(The suits are made up.)")}` : detail);
  findBest.hidden = solution.verdict !== "unwinnable" || question === "best";
  if (!solution.moves.length) {
    shown = new GameBoard(stage);
    shown.show(startPosition(solution));
    shown.mark("reason", placesNamed(solution), "var(--selected)");
    return;
  }
  const replay = new Replay(stage, solution, { onStep: markStep, label: t("Solution") });
  shown = replay;
  list.replaceChildren(...stepsOf(solution, (count) => replay.go(count)));
  steps.hidden = false;
  markStep(0);
}

/** The cards that the reason for a loss speaks of. @param {Solution} solution */
function placesNamed({ cards, reason }) {
  return cardsIn(reason ?? "")
    .map((card) => cards.indexOf(card))
    .filter((place) => place >= 0);
}

/** The heading, and the sentences under it. @param {Solution} solution @param {string} question */
function verdictOf({ verdict, moves, score, goal, reason }, question) {
  const best = question === "best" && t("The best score is {score} of {goal}.", { score, goal });
  const length = tn("This win takes {count} move.", "This win takes {count} moves.", moves.length);
  if (verdict === "winnable") {
    if (question !== "shortest") return [t("Winnable"), best, length];
    return [
      t("Winnable"),
      tn("The shortest win takes {count} move.", "The shortest win takes {count} moves.", moves.length),
    ];
  }
  if (verdict === "unknown") {
    if (score === goal) return [t("Winnable"), length, t("The search could not rule out a shorter one.")];
    const soFar = moves.length > 0 && t("The best that it found is {score} of {goal}.", { score, goal });
    return [t("Not known"), t("The search reached its limit before it could be sure."), soFar];
  }
  return [t("Cannot be won"), reason ?? t("No order of moves wins."), best];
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
    const text = end - start > 1 ? drawsInWords(position, end - start) : moveInWords(before, moves[start]);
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

/** @param {Position} after @param {number} count */
function drawsInWords({ cards, wastes }, count) {
  const tops = wastes.flatMap((waste) => waste.slice(-1)).map((place) => cardLabel(cards[place] ?? ""));
  return withSuits(
    tn("Draw {count} time, to {cards}", "Draw {count} times, to {cards}", count, { cards: tops }),
  );
}

/** @param {Position} position @param {string} move */
function whereabouts(position, move) {
  return placesOf(position, move)
    .filter((place) => place >= 0)
    .map((place) => (position.layout[place] ? nameOfPlace(position.layout, place) : pileOf(position, place)))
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
