// A player's stars, runs and unfinished tries on this device, and their exchange with the server.
// It is a stored format, described in docs/journey.md.

import { ApiError, request } from "../server/api.js";
import { GUEST, handOver, owner, progressKey } from "./owner.js";
import { remember } from "./storage.js";

/** @import { House } from "../server/protocol.js" */
/**
 * @typedef {{deals: number[], boards: string[][], assisted: boolean}} Try
 * @typedef {{stars: number, saved: boolean, played?: Omit<Try, "deals">}} Result `played` is kept where it was played.
 * @typedef {Try & {game: string, house: House}} EndedRun
 *
 * @typedef {object} Progress
 * @property {1} format
 * @property {Record<string, Result>} levels By a level's number, or the day of a daily challenge.
 * @property {EndedRun[]} runs Those that the server lacks.
 * @property {Record<string, number>} best The most points of a run, by `runName`.
 * @property {Record<string, Try>} tries Those under way, by the name of their level or run.
 */

/** What local storage would not take lasts as long as the page. @type {string | null} */
let unwritten = null;

/** @param {string | null} text @returns {Progress} */
const parsed = (text) => ({
  format: 1,
  levels: {},
  runs: [],
  best: {},
  tries: {},
  ...JSON.parse(text || "{}"),
});

export const progress = () => parsed(unwritten ?? remember(progressKey(owner)));

/** @param {(progress: Progress) => unknown} edit */
export function changeProgress(edit) {
  const changed = progress();
  edit(changed);
  const text = JSON.stringify(changed);
  unwritten = remember(progressKey(owner), text) === null ? text : null;
}

/** @param {{game: string, house: House}} rules */
export const runName = ({ game, house }) => [game, ...Object.entries(house).sort().flat()].join(" ");

/** Unless an earlier try has as many stars. @param {string} level @param {Result} result */
export function keepResult(level, result) {
  changeProgress(({ levels }) => {
    if (result.stars > (levels[level]?.stars ?? 0)) levels[level] = result;
  });
}

/** @param {{game: string, house: House, points: number}} run */
export function keepBest({ points, ...rules }) {
  changeProgress(({ best }) =>
    Object.assign(best, { [runName(rules)]: Math.max(points, best[runName(rules)] ?? 0) }),
  );
}

export function countUnsavedResults() {
  const { levels, runs } = progress();
  return Object.values(levels).filter(({ saved }) => !saved).length + runs.length;
}

/** Sends what the server lacks, and takes the stars that were won elsewhere. False if it could not be reached. */
export async function exchangeProgress() {
  try {
    const { owner: known, stars } = await request("GET", "/api/journey/stars");
    if (known !== owner) {
      handOver(known);
      location.reload();
      return false;
    }
    changeProgress(({ levels }) => {
      for (const level of Object.keys({ ...levels, ...stars })) {
        const mine = levels[level];
        // The server may have less than it once had: a guest's cookie can go.
        if (mine?.played && mine.stars > (stars[level] ?? 0)) mine.saved = false;
        else if (stars[level] >= (mine?.stars ?? 0))
          levels[level] = { ...(mine?.stars === stars[level] && mine), stars: stars[level], saved: true };
      }
    });
    await sendUnsaved();
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return false;
  }
}

/** On signing out. What the server lacks waits unseen for its player, unless `unsavedToo`. */
export function leaveProgress({ unsavedToo = false } = {}) {
  if (unsavedToo || !countUnsavedResults()) remember(progressKey(owner), "");
}

async function sendUnsaved() {
  for (const [name, { stars, saved, played }] of Object.entries(progress().levels)) {
    if (saved || !(await sent("/api/journey/stars", { ...played, level: Number(name) || name }))) continue;
    changeProgress(
      ({ levels }) => levels[name]?.stars === stars && Object.assign(levels[name], { saved: true }),
    );
  }
  for (const run of progress().runs) {
    if (!(await sent("/api/runs", run))) continue;
    changeProgress((kept) => {
      kept.runs = kept.runs.filter(({ deals }) => String(deals) !== String(run.deals));
    });
  }
}

/** A result that is refused stays here, and holds up no other. @param {string} url @param {object} result */
function sent(url, result) {
  return request("POST", url, { ...result, owner }).catch((error) => {
    if (!(error instanceof ApiError) || error.code === "offline") throw error;
  });
}

/** A guest's progress goes with them into an account. */
function claimGuestProgress() {
  const guest = parsed(remember(progressKey(GUEST)));
  for (const [level, result] of Object.entries(guest.levels)) keepResult(level, result);
  changeProgress(({ runs, tries }) => {
    runs.push(...guest.runs);
    Object.assign(tries, guest.tries);
  });
  remember(progressKey(GUEST), "");
}

if (owner !== GUEST && remember(progressKey(GUEST))) claimGuestProgress();
