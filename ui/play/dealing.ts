// The games that the page can deal, and the number of a new deal, of the kind that the player prefers.

import { signal } from "@preact/signals";
import { toast } from "../components/toast";
import { keep, recall } from "../device/owner";
import { preferences } from "../device/preferences";
import type { NamedGame } from "../engine/house";
import { type GameSetup, withHouse } from "../engine/house";
import { t } from "../i18n/messages";
import { askDevice } from "../search/ask";
import { ApiError, request } from "../server/api";
import { boot } from "../server/boot";
import type { DealAnswer, Rules } from "../server/protocol";

/** Short enough to remember or read out. Larger numbers can still be asked for. */
const RANDOM_DEALS = 1_000_000;
const PATIENCE_MS = 8000;

export const games: Record<string, GameSetup> = boot.games;
/** The winnable deals of each plain game, by grade. Empty until they are loaded. */
const graded = signal<Record<string, Record<string, number[]>>>({});
let loading: Promise<void> | null = null;

const below = (limit: number) => Math.floor(Math.random() * limit);
const hasHouseRules = (rules: Rules) => Object.keys(rules.house).length > 0;

/** Null if the game cannot take these house rules. */
export const setupOf = ({ game, house }: NamedGame) => withHouse(games[game], house);

/** The file gives each number as the step from the one before, which halves it. Throws `ApiError`. */
export function loadGradedDeals() {
  loading ??= request("GET", boot.files.graded_deals).then(
    (deals: typeof graded.value) => {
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

/** As far as is known yet. */
export function isGradedDeal(rules: Rules, deal: unknown) {
  const grades = hasHouseRules(rules) ? [] : Object.values(graded.value[rules.game] ?? {});
  return grades.some((numbers) => numbers.includes(Number(deal)));
}

/** So that they are not dealt again. */
export function notePlayed(game: string, deals: number[]) {
  const played = recall("played") ?? {};
  keep("played", { ...played, [game]: [...new Set([...(played[game] ?? []), ...deals])] });
}

/**
 * Where the kind that the player prefers cannot be had in time, it is a plain shuffle, and the player is told why.
 * @param patience In ms.
 */
export async function chooseDeal(rules: Rules, patience = PATIENCE_MS): Promise<DealAnswer> {
  const any = { deal: below(RANDOM_DEALS) + 1, winnable: false };
  const [{ game, house }, kind] = [rules, preferences.deals];
  if (kind === "any") return any;
  const asked = hasHouseRules(rules) ? searchedDeal({ game, house }) : gradedDeal(game);
  let why = t("No winnable deal was found in time, so this one is a plain shuffle.");
  const dealt = await Promise.race([
    asked,
    new Promise<undefined>((late) => setTimeout(late, patience)),
  ]).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "offline")
      why = t("Finding a winnable deal here needs the server, so this one is a plain shuffle.");
    if (error.code === "no_deal")
      why = t("Hardly any deal can be won under these rules, so this one is a plain shuffle.");
  });
  if (!dealt) toast(why);
  return dealt ?? any;
}

/** House rules have no grades. The server is asked only if the device finds none. */
async function searchedDeal(named: NamedGame): Promise<DealAnswer> {
  const setup = setupOf(named);
  const deal = setup && (await askDevice("winnableDeal", [setup, RANDOM_DEALS]));
  return deal
    ? { deal, winnable: true }
    : request("POST", "/api/deals", { ...named, kind: preferences.deals });
}

async function gradedDeal(game: string): Promise<DealAnswer> {
  await loadGradedDeals();
  const grades = graded.value[game] ?? {};
  const all = grades[preferences.deals] ?? Object.values(grades).flat();
  const played = new Set(recall("played")?.[game]);
  const fresh = all.filter((number) => !played.has(number));
  const numbers = fresh.length ? fresh : all;
  return { deal: numbers[below(numbers.length)], winnable: true };
}
