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
 * Without a server it may have to be a plain shuffle, and says so. Throws the server's refusal.
 * @param {Rules} rules
 * @param {number} [hurry] For a page with no cards to show: after so many ms, or a refusal, any deal will do.
 * @returns {Promise<Dealt>}
 */
export async function chooseDeal(rules, hurry) {
  const any = { deal: below(RANDOM_DEALS) + 1, winnable: false };
  if (preferences.deals === "any") return any;
  const { game, house } = rules;
  const asked = hasHouseRules(rules) ? request("POST", "/api/deals", { game, house }) : gradedDeal(game);
  const tooLate = new Promise((resolve) => hurry && setTimeout(resolve, hurry));
  const dealt = await Promise.race([asked, tooLate]).catch((error) => {
    if (!(error instanceof ApiError && (hurry || error.code === "offline"))) throw error;
  });
  if (!dealt) toast(t("Finding a winnable deal here needs the server, so this one is a plain shuffle."));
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
