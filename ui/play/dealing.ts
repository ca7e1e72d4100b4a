// The games that the page can deal, and the number of a new deal, of the kind that the player prefers.

import { signal } from "@preact/signals";
import { toast } from "../components/toast";
import { GUEST, keep, owner, recall } from "../device/owner";
import { preferences } from "../device/preferences";
import type { NamedGame } from "../engine/house";
import { type GameSetup, withHouse } from "../engine/house";
import { t } from "../i18n/messages";
import { askDevice } from "../search/ask";
import { ApiError, reasonOf, request } from "../server/api";
import { boot } from "../server/boot";
import type { Attempt, DealAnswer, PlayedDealsAnswer, Rules } from "../server/protocol";
import { dealsThatFit, joinAttempts, type Ladder, stepOf } from "./ladder";

type KeptAttempt = Attempt & { key?: string };

/** Short enough to remember or read out. Larger numbers can still be asked for. */
const RANDOM_DEALS = 1_000_000;
const PATIENCE_MS = 8000;
const CATCH_UP_MS = 700;

export const games: Record<string, GameSetup> = boot.games;
/** The winnable deals of each plain game. Each is loaded when it is first wanted. */
const ladders = signal<Record<string, Ladder>>({});
/** Both are by game, once this page has asked. */
const catchingUp = new Map<string, Promise<unknown>>();
const loading = new Map<string, Promise<void>>();

const below = (limit: number) => Math.floor(Math.random() * limit);
const after = (ms: number) => new Promise<undefined>((late) => setTimeout(late, ms));
const hasHouseRules = (rules: Rules) => Object.keys(rules.house).length > 0;

/** Null if the game cannot take these house rules. */
export const setupOf = ({ game, house }: NamedGame) => withHouse(games[game], house);

/** The file gives each number as its gap from the one before, which halves it. Throws `ApiError`. */
export function loadGradedDeals(game: string) {
  const take = (ladder: Ladder) => {
    for (const { deals } of ladder) {
      for (let index = 1; index < deals.length; index++) deals[index] += deals[index - 1];
    }
    ladders.value = { ...ladders.value, [game]: ladder };
  };
  const forget = (error: unknown) => {
    loading.delete(game);
    throw error;
  };
  const asked = loading.get(game) ?? request("GET", boot.files.graded_deals[game]).then(take, forget);
  loading.set(game, asked);
  return asked;
}

/** As far as is known yet. */
export function isGradedDeal(rules: Rules, deal: unknown) {
  return !hasHouseRules(rules) && stepOf(ladders.value[rules.game] ?? [], Number(deal)) >= 0;
}

/** So that they are not dealt again. */
export function notePlayed(game: string, deals: number[]) {
  const played = recall("played") ?? {};
  keep("played", { ...played, [game]: [...new Set([...(played[game] ?? []), ...deals])] });
}

/** @param key The game's name on this device. Another game on the same deal is no first attempt. */
export function noteAttempt(rules: Rules, key: string, deal: number, won: boolean) {
  const earlier = attemptsAt(rules.game).find((each) => each.deal === deal);
  const isNews = !earlier || (earlier.key === key && won && !earlier.won);
  if (isNews && !hasHouseRules(rules)) keepAttempts(rules.game, [{ deal, won, at: Date.now(), key }]);
}

const attemptsAt = (game: string): KeptAttempt[] => recall("attempts")?.[game] ?? [];

function keepAttempts(game: string, more: KeptAttempt[]) {
  keep("attempts", { ...recall("attempts"), [game]: joinAttempts(attemptsAt(game), more) });
}

/** Learns what the player has played elsewhere, once a page. It never rejects for want of the server. */
export function catchUp(game: string) {
  const take = ({ deals, attempts }: PlayedDealsAnswer) => {
    notePlayed(game, deals);
    if (attempts.length) keepAttempts(game, attempts);
  };
  if (!catchingUp.has(game))
    catchingUp.set(game, request("GET", `/api/deals/played?game=${game}`).then(take, reasonOf));
  return catchingUp.get(game);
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
  const dealt = await Promise.race([asked, after(patience)]).catch((error) => {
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
  // An account may have climbed on another device.
  const isNewHere = owner !== GUEST && !recall("played")?.[game];
  await Promise.all([loadGradedDeals(game), isNewHere && Promise.race([catchUp(game), after(CATCH_UP_MS)])]);
  const ladder = ladders.value[game];
  const played = new Set<number>(recall("played")?.[game]);
  const chosen = ladder.flatMap(({ grade, deals }) => (grade === preferences.deals ? deals : []));
  const fresh = chosen.length
    ? chosen.filter((number) => !played.has(number))
    : dealsThatFit(ladder, attemptsAt(game), played);
  const numbers = fresh.length ? fresh : chosen;
  return { deal: numbers[below(numbers.length)], winnable: true };
}
