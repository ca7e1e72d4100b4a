// The map: a stone on the river for each level.

import { element, find, write } from "../../components/dom.js";
import { goalInWords, starRow, starsInWords } from "../../components/game/goals.js";
import { t } from "../../i18n/messages.js";
import { levelPath, levels, standing } from "./levels.js";

/** Where a chapter's stones lie, in percent, on the course that the template draws. */
const ACROSS = [11, 30, 49, 68, 87, 86, 67, 49, 30, 11];
const DOWN = [20, 29, 22, 19, 30, 65, 76, 68, 65, 78];

/** @param {(address: string) => unknown} go */
export function drawMap(go) {
  const { stars, next, lastOpen } = standing();
  const focused = document.activeElement?.closest(".stone")?.id;
  /** @param {import("./levels.js").Level} level @param {number} at */
  const stone = ({ id, goal }, at) => {
    const [number, earned] = [Number(id), stars[Number(id) - 1]];
    const name = [t("Level {number}", { number }), goalInWords(goal), earned && starsInWords(earned)];
    const attributes = {
      type: "button",
      class: "stone",
      id: `level-${id}`,
      title: goalInWords(goal),
      "aria-label": name.filter(Boolean).join(" · "),
      "aria-current": number === next && "step",
      "aria-disabled": number > lastOpen && "true",
      "data-done": earned > 0,
      onclick: () => go(levelPath(id)),
    };
    const button = element("button", attributes, element("b", {}, id), earned > 0 && starRow(earned));
    const item = element("li", {}, button);
    item.style.setProperty("--x", String(ACROSS[at]));
    item.style.setProperty("--y", String(DOWN[at]));
    return item;
  };
  for (const [index, way] of document.querySelectorAll(".chapter-way ol").entries())
    way.replaceChildren(...levels.filter(({ chapter }) => chapter === index + 1).map(stone));
  const score = stars.reduce((sum, count) => sum + count, 0);
  write("#star-total", t("{score} of {goal}", { score, goal: 3 * levels.length }));
  write("#continue span", t("Play level {number}", { number: next }));
  find("#continue", HTMLAnchorElement).href = levelPath(next);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function scrollToNextLevel() {
  document.querySelector(".stone[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** @param {number} chapter */
export function adviceOf(chapter) {
  return document.querySelectorAll(".chapter-head .muted")[chapter - 1].textContent ?? "";
}
