// The player's stars and best runs: the most that the server or this device has known of.

import { signal } from "@preact/signals";
import { isSameHouse } from "../engine/house.js";
import { boot } from "../server/boot.js";
import { keep, onKept, recall } from "./owner.js";

/** @import { House, Records } from "../server/protocol.js" */

/** For so long, a solution that was seen counts as help in every try at its level. */
const SOLUTION_REMEMBERED_MS = 24 * 3_600_000;

/** @returns {Records} */
const kept = () => recall("records") ?? { stars: {}, best_runs: [], solutions: {} };

export const records = signal(kept());
/** Whether this page has had the server's. Until then, another device may have done better. */
export const areFresh = signal(false);

/** @param {Partial<Records>} more */
export function noteRecords({ stars = {}, best_runs = [], solutions = {} }) {
  const known = kept();
  const runs = [...known.best_runs, ...best_runs].sort((a, b) => b.points - a.points);
  const joined = {
    stars: greatest(known.stars, stars),
    best_runs: runs.filter((run) => run === runs.find((other) => isSameGame(run, other))),
    solutions: greatest(known.solutions, solutions),
  };
  keep("records", joined);
  if (JSON.stringify(joined) !== JSON.stringify(records.peek())) records.value = joined;
}

/** @param {Records} sent */
export function takeRecords(sent) {
  noteRecords(sent);
  areFresh.value = true;
}

/** The most points of a run. @param {{game: string, house: House}} rules */
export const bestRun = (rules) => records.value.best_runs.find((run) => isSameGame(run, rules))?.points ?? 0;

/** @param {number | string} level */
export const knowsSolution = (level) =>
  Date.now() - (records.value.solutions[level] ?? 0) < SOLUTION_REMEMBERED_MS;

/** @typedef {{game: string, house: House}} Named @param {Named} one @param {Named} other */
const isSameGame = (one, other) => one.game === other.game && isSameHouse(one.house, other.house);

/** @param {Record<string, number>} one @param {Record<string, number>} other */
const greatest = (one, other) =>
  Object.fromEntries(
    Object.keys({ ...one, ...other }).map((key) => [key, Math.max(one[key] ?? 0, other[key] ?? 0)]),
  );

if (boot.owner && boot.records) takeRecords(boot.records);
onKept("records", () => {
  records.value = kept();
});
