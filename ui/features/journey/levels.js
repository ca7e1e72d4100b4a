// The Journey's levels, and how far along them the player is.

import { progress } from "../../device/progress.js";
import { request } from "../../server/api.js";
import { boot } from "../../server/boot.js";

/** @import { Goal } from "../../engine/run.js" */
/** @import { House } from "../../server/protocol.js" */
/**
 * @typedef {object} Level
 * @property {number | string} id A daily challenge has its day, and no chapter.
 * @property {number} [chapter]
 * @property {string} game
 * @property {House} house
 * @property {number[]} deals
 * @property {number} allowance
 * @property {Goal} goal
 * @property {number} par
 * @property {string[][]} proof
 */

/** So many in a row may be left for later. */
const SKIPS = 2;

/** @type {Level[]} */
export const levels = [];

export async function loadLevels() {
  levels.push(...(await request("GET", boot.files.levels)));
}

/** The stars of each level, the one to play next, and the last that is open. */
export function standing() {
  const kept = progress().levels;
  const stars = levels.map(({ id }) => kept[id]?.stars ?? 0);
  const furthest = stars.findLastIndex(Boolean) + 1;
  const unfinished = furthest < levels.length ? furthest : stars.findIndex((count) => count < 3);
  return { stars, next: unfinished + 1 || levels.length, lastOpen: furthest + 1 + SKIPS };
}

/** The level after this one, if it is open. @param {Level | null} level */
export function levelAfter(level) {
  const id = level?.id;
  return typeof id === "number" && id < standing().lastOpen ? levels[id] : undefined;
}

/** @param {number | string} id */
export const levelPath = (id) => `/journey?level=${id}`;
