// The games that the page can deal, and the number of a new deal, of the kind that the player prefers.

import { signal } from "@preact/signals";
import { toast } from "../components/toast.jsx";
import { keep, recall } from "../device/owner.js";
import { preferences } from "../device/preferences.js";
import { withHouse } from "../engine/house.js";
import { t } from "../i18n/messages.js";
import { ApiError, request } from "../server/api.js";
import { boot } from "../server/boot.js";

/** @import { House, Rules } from "../server/protocol.js" */
/** @typedef {{deal: number, winnable: boolean}} Dealt */

/** Short enough to remember or read out. Larger numbers can still be asked for. */
const RANDOM_DEALS = 1_000_000;
const PATIENCE_MS = 8000;

/** @type {Record<string, import("../engine/house.js").GameSetup & {first_deal: number}>} */
export const games = boot.games;
/** The winnable deals of each plain game, by grade. Empty until they are loaded. */
const graded = signal(/** @type {Record<string, Record<string, number[]>>} */ ({}));
/** @type {Promise<void> | null} */
let loading = null;

const below = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
const hasHouseRules = (/** @type {Rules} */ rules) => Object.keys(rules.house).length > 0;

/** Null if the game cannot take these house rules. @param {{game: string, house: House}} rules */
export const setupOf = ({ game, house }) => withHouse(games[game], house);

/** The file gives each number as the step from the one before, which halves it. Throws `ApiError`. */
export function loadGradedDeals() {
  loading ??= request("GET", boot.files.graded_deals).then(
    (deals) => {
      for (const steps of Object.values(deals).flatMap(Object.values)) {
        for (let index = 1; index < steps.length; index++) steps[index] += steps[index - 1];
      }
      graded.value = deals;
    },
    (error) => {
      loading = null;
      throw error;
    },
  );
  return loading;
}

/** As far as is known yet. @param {Rules} rules @param {unknown} deal */
export function isGradedDeal(rules, deal) {
  const grades = hasHouseRules(rules) ? [] : Object.values(graded.value[rules.game] ?? {});
  return grades.some((numbers) => numbers.includes(Number(deal)));
}

/** So that they are not dealt again. @param {string} game @param {number[]} deals */
export function notePlayed(game, deals) {
  const played = recall("played") ?? {};
  keep("played", { ...played, [game]: [...new Set([...(played[game] ?? []), ...deals])] });
}

/**
 * Where the kind that the player prefers cannot be had in time, it is a plain shuffle, and the player is told why.
 * @param {Rules} rules @param {number} patience In ms. @returns {Promise<Dealt>}
 */
export async function chooseDeal(rules, patience = PATIENCE_MS) {
  const any = { deal: below(RANDOM_DEALS) + 1, winnable: false };
  const [{ game, house }, kind] = [rules, preferences.deals];
  if (kind === "any") return any;
  const asked = hasHouseRules(rules)
    ? request("POST", "/api/deals", { game, house, kind })
    : gradedDeal(game);
  let why = t("No winnable deal was found in time, so this one is a plain shuffle.");
  const dealt = await Promise.race([asked, new Promise((late) => setTimeout(late, patience))]).catch(
    (error) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "offline")
        why = t("Finding a winnable deal here needs the server, so this one is a plain shuffle.");
      if (error.code === "no_deal")
        why = t("Hardly any deal can be won under these rules, so this one is a plain shuffle.");
    },
  );
  if (!dealt) toast(why);
  return dealt ?? any;
}

/** @param {string} game @returns {Promise<Dealt>} */
async function gradedDeal(game) {
  await loadGradedDeals();
  const grades = graded.value[game] ?? {};
  const all = grades[preferences.deals] ?? Object.values(grades).flat();
  const played = new Set(recall("played")?.[game]);
  const fresh = all.filter((number) => !played.has(number));
  const numbers = fresh.length ? fresh : all;
  return { deal: numbers[below(numbers.length)], winnable: true };
}
