// Everyone's score over time. Each line is named at its end, so colour alone tells nothing, and the
// same figures stand in a table. Pointing at a moment shows the scores then.

import { formatTime } from "../../components/clock.js";
import { element, svgElement } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { nameOf } from "./parts.js";

/** @typedef {{name: string, colour: number, own: boolean, times: number[], scores: number[]}} Line */

const MARGIN = { top: 12, bottom: 24, left: 26 };
const LABEL = { width: 104, height: 17 };
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600].map((seconds) => seconds * 1000);
const SCORE_STEPS = [1, 2, 4, 7, 13];

/** @param {Line} line @param {number} ms */
const scoreAt = ({ times, scores }, ms) => scores[times.findLastIndex((time) => time <= ms)] ?? 0;

/**
 * From 0 to at least `reach`, in the smallest of the steps that needs no more than `most` of them.
 * @param {number} reach @param {number[]} steps @param {number} most
 */
function ticks(reach, steps, most) {
  const step = steps.find((each) => reach / each <= most) ?? reach / most;
  return Array.from({ length: Math.ceil(reach / step) + 1 }, (_, index) => index * step);
}

/** Moves heights apart, in their order, until their labels fit. @param {number[]} wanted @param {number} lowest */
function spread(wanted, lowest) {
  const placed = [...wanted];
  for (let i = 1; i < placed.length; i++) placed[i] = Math.max(placed[i], placed[i - 1] + LABEL.height);
  return placed.map((y, index) => Math.min(y, lowest - (placed.length - 1 - index) * LABEL.height));
}

export class Chart {
  /** @type {Line[]} */
  #lines = [];
  #goal = 0;
  #drawnFor = "";
  #host;
  #figures;

  /** @param {HTMLElement} host It needs a size of its own. @param {HTMLElement} figures For the table. */
  constructor(host, figures) {
    this.#host = host;
    this.#figures = figures;
    new ResizeObserver(() => this.#draw()).observe(host);
  }

  /** @param {Line[]} lines Best first. @param {number} goal */
  show(lines, goal) {
    this.#lines = lines;
    this.#goal = goal;
    this.#draw();
  }

  #draw() {
    const lines = this.#lines;
    const { clientWidth: width, clientHeight: height } = this.#host;
    const key = JSON.stringify([width, height, lines]);
    if (!width || !lines.length || key === this.#drawnFor) return;
    this.#drawnFor = key;

    const [right, bottom] = [width - LABEL.width, height - MARGIN.bottom];
    const end = Math.max(1000, ...lines.map(({ times }) => times.at(-1) ?? 0));
    const times = ticks(end, TIME_STEPS, Math.max(3, Math.floor((right - MARGIN.left) / 56)));
    const best = Math.max(...lines.map((line) => scoreAt(line, end)));
    const levels = ticks(Math.min(this.#goal, Math.max(4, best)), SCORE_STEPS, 4);
    const x = (/** @type {number} */ ms) => MARGIN.left + ((right - MARGIN.left) * ms) / end;
    const y = (/** @type {number} */ score) => bottom - ((bottom - MARGIN.top) * score) / Math.max(...levels);

    const grid = svgElement(
      "g",
      { class: "chart-grid" },
      ...levels.flatMap((score) => [
        svgElement("path", { d: `M${MARGIN.left} ${y(score)}H${right}` }),
        svgElement("text", { x: MARGIN.left - 7, y: y(score) + 4, "text-anchor": "end" }, score),
      ]),
      ...times
        .filter((ms) => ms <= end)
        .map((ms) =>
          svgElement("text", { x: x(ms), y: height - 5, "text-anchor": "middle" }, formatTime(ms)),
        ),
    );

    const heights = spread(
      lines.map((line) => y(scoreAt(line, end))),
      height - LABEL.height / 2,
    );
    const strokes = lines.map((line, index) => {
      const [last, level] = [x(line.times.at(-1) ?? 0), y(scoreAt(line, end))];
      const rises = line.scores.map((score, move) =>
        score === (line.scores[move - 1] ?? 0) ? "" : `H${x(line.times[move])}V${y(score)}`,
      );
      const d = `M${x(0)} ${y(0)}${rises.join("")}H${last}`;
      return svgElement(
        "g",
        { class: line.own ? "chart-line is-own" : "chart-line", "data-colour": line.colour },
        line.own && svgElement("path", { class: "chart-area", d: `${d}V${bottom}Z` }),
        svgElement("path", {
          class: "chart-rest",
          d: `M${last} ${level}H${right}L${right + 10} ${heights[index]}`,
        }),
        svgElement("path", { d }),
        svgElement("circle", { cx: last, cy: level, r: 3.5 }),
      );
    });

    const scores = lines.map((line) => element("b", {}, scoreAt(line, end)));
    const labels = lines.map((line, index) => {
      const attributes = { class: "chart-label", "data-colour": line.colour, "aria-hidden": "true" };
      const label = element("span", attributes, scores[index], nameOf(line));
      Object.assign(label.style, { left: `${right + 13}px`, top: `${heights[index]}px` });
      return label;
    });

    const cursor = svgElement("path", { class: "chart-cursor" });
    /** @param {number | null} ms */
    const pointAt = (ms) => {
      cursor.setAttribute("d", ms === null ? "" : `M${x(ms)} ${MARGIN.top}V${bottom}`);
      for (const [index, line] of lines.entries())
        scores[index].textContent = String(scoreAt(line, ms ?? end));
    };
    const finals = lines.map((line) =>
      // Translators: one of the scores in "Scores over {time}, ending at: {scores}".
      t("{name} {score}", { name: line.name, score: scoreAt(line, end) }),
    );
    const plot = svgElement(
      "svg",
      {
        width,
        height,
        role: "img",
        "aria-label": t("Scores over {time}, ending at: {scores}", { time: formatTime(end), scores: finals }),
        onpointerleave: () => pointAt(null),
        onpointermove: ({ clientX }) => {
          const share = (clientX - this.#host.getBoundingClientRect().left - x(0)) / (right - x(0));
          pointAt(share >= 0 && share <= 1 ? share * end : null);
        },
      },
      grid,
      ...strokes.reverse(),
      cursor,
    );
    this.#host.replaceChildren(plot, ...labels);
    this.#figures.replaceChildren(figuresOf(lines, times.slice(1)));
  }
}

/** @param {Line[]} lines @param {number[]} times */
function figuresOf(lines, times) {
  const heads = times.map((ms) => element("th", { scope: "col", class: "number" }, formatTime(ms)));
  const rows = lines.map((line) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, nameOf(line)),
      ...times.map((ms) => element("td", { class: "number" }, scoreAt(line, ms))),
    ),
  );
  const head = element(
    "thead",
    {},
    element("tr", {}, element("th", { scope: "col" }, t("Player")), ...heads),
  );
  return element("table", { class: "table" }, head, element("tbody", {}, ...rows));
}
