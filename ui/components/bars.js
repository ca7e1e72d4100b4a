// A small bar chart. It needs css/bars.css.

import { element } from "./dom.js";

/** @typedef {{share: number, title: string, marked?: boolean}} Bar */

/**
 * @param {string} label What it shows, for someone who cannot see it.
 * @param {Bar[]} bars
 * @param {number} slots How many columns it has room for.
 */
export function barChart(label, bars, slots = bars.length) {
  const columns = bars.map(({ share, title, marked }) => {
    const column = element("span", { title, class: marked && "is-marked" });
    column.style.setProperty("--share", String(share));
    return column;
  });
  const chart = element("div", { class: "bars", role: "img", "aria-label": label }, ...columns);
  chart.style.setProperty("--slots", String(Math.max(slots, bars.length)));
  return chart;
}
