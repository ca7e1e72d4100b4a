// The review's graph: a bar for each move, as high as what it gave away. It needs css/bars.css.

import { barChart } from "../../components/bars.js";
import { element } from "../../components/dom.js";
import { t, tParts } from "../../i18n/messages.js";
import { percent } from "../../i18n/numbers.js";

/** A move that gives away this share is marked. No move costs more than the whole height. */
const COSTLY = 0.1;
const HEIGHT = 0.5;
const MOST_LISTED = 3;

/**
 * @param {{accuracy: number, costs: number[]}} found
 * @param {(count: number) => void} go Shows the board before that move.
 */
export function moveGraph({ accuracy, costs }, go) {
  const moves = costs.map((cost, at) => {
    const title = t("Move {number} cost {share}", { number: at + 1, share: percent(cost) });
    return { at, cost, title, share: cost / HEIGHT, marked: cost >= COSTLY };
  });
  const chart = barChart(t("What each move gave away"), moves);
  for (const [at, bar] of [...chart.children].entries()) bar.addEventListener("click", () => go(at));
  const costliest = moves.filter(({ marked }) => marked).sort((a, b) => b.cost - a.cost);
  const buttons = costliest
    .slice(0, MOST_LISTED)
    .sort((a, b) => a.at - b.at)
    .map(({ at, title }) =>
      element("button", { type: "button", class: "link", onclick: () => go(at) }, title),
    );
  const figure = element(
    "p",
    { class: "figure" },
    ...tParts("<b>{share}</b> accuracy", { share: percent(accuracy / 100) }),
  );
  const list = element(
    "p",
    { class: "review-costly" },
    ...(buttons.length ? buttons : [t("No move was costly.")]),
  );
  return [figure, chart, list];
}
