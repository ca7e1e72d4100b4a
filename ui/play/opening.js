// Which game a link opens: one that this device has, or a new one.

import { toast } from "../components/toast.js";
import { chooseDeal } from "../device/dealing.js";
import { claimed, store, sync } from "../device/device.js";
import { isUnfinished, newGame, placeOf } from "../device/kept-game.js";
import { owner } from "../device/owner.js";
import { preferences } from "../device/preferences.js";
import { HOUSE_RULES, houseIn, isSameHouse, withHouse } from "../engine/house.js";
import { dealIn } from "../engine/shuffle.js";
import { t } from "../i18n/messages.js";
import { boot } from "../server/boot.js";

/** @import { GameSetup } from "../engine/house.js" */
/** @import { GameLog, House } from "../server/protocol.js" */
/** @import { KeptGame } from "../device/kept-game.js" */
/**
 * @typedef {object} Link What an address asks for, if it does.
 * @property {string} [game]
 * @property {House} [house]
 * @property {number | string} [deal]
 * @property {string | null} [resume] A game's code.
 * @property {boolean} [again] A finished attempt at the deal will not do.
 *
 * @typedef {object} Opening
 * @property {KeptGame} kept
 * @property {KeptGame[]} displaced What playing it sets aside.
 * @property {boolean} resumed It must be made the latest game, here and on the player's other devices.
 */

/** After this long, coming back means a new deal rather than the end of the last one. */
const FINISHED_GAME_STAYS_MS = 30 * 60_000;
const HURRY_MS = 2500;

/** @type {Record<string, GameSetup & {first_deal: number}>} */
const games = boot.games;
/** The logs that came with the page. */
const taken = claimed.then(() =>
  Promise.all(boot.logs.map((/** @type {GameLog} */ log) => sync.take(log, boot.now))),
);

/** Null if the game cannot take these house rules. @param {{game: string, house: House}} rules */
export const setupOf = ({ game, house }) => withHouse(games[game], house);

/** The server refuses a faulty link with its cause. Without the server, it opens the usual game. @param {URL | Location} url @returns {Link} */
export function linkIn({ pathname, search }) {
  const query = new URLSearchParams(search);
  const game = pathname.split("/")[2];
  if (!game) return {};
  const deal = query.get("deal") ? dealIn(query.get("deal") ?? "") : undefined;
  const house = Object.hasOwn(games, game) ? setupOf({ game, house: houseIn(query) })?.rules.house : null;
  if (!house || deal === null) {
    toast(t("That link could not be read without the server."));
    return {};
  }
  const namesRules = deal !== undefined || Object.keys(HOUSE_RULES).some((rule) => query.has(rule));
  return {
    game,
    deal,
    house: namesRules ? house : undefined,
    resume: query.get("resume"),
    again: query.has("again"),
  };
}

/** @param {Link} link @returns {Promise<Opening>} */
export async function openingFor(link) {
  /** @type {KeptGame[]} */
  const fromServer = await taken;
  const current = await latestFirst("current");
  const latest = current.find(({ activeAt }) => activeAt);
  const resumed = link.resume
    ? ((await store.get({ code: link.resume })) ?? fromServer.find(({ code }) => code === link.resume))
    : undefined;
  if (resumed?.owner === owner) return { kept: resumed, displaced: [], resumed: !resumed.over };

  const game = link.game ?? latest?.game ?? boot.rules.game;
  const shelf = current.filter((kept) => kept.game === game);
  const fresh = shelf.filter(({ over, activeAt }) => !over || Date.now() - activeAt < FINISHED_GAME_STAYS_MS);
  const [first] = fresh;
  // A game's rules may have come with a link, so they end with it.
  const house = link.house ?? (first && !first.over ? first.house : (preferences.house_rules[game] ?? {}));
  /** @param {KeptGame} kept */
  const isWanted = (kept) =>
    kept.game === game &&
    isSameHouse(kept.house, house) &&
    (link.deal ?? kept.deal) === kept.deal &&
    !(link.again && kept.over);
  const found = fresh.find(isWanted);
  const aside = !found && link.deal ? (await latestFirst("aside")).find(isWanted) : undefined;
  const kept = found ?? aside ?? (await dealt(game, house, link, !latest && boot.newcomer));
  const displaced = shelf.filter(
    (other) => other !== kept && (!isUnfinished(other) || (!found && other === first)),
  );
  return { kept, displaced, resumed: Boolean(found && isUnfinished(found) && found !== latest) };
}

/** @param {ReturnType<typeof placeOf>} place */
async function latestFirst(place) {
  const kept = await store.list(owner, { place });
  return kept.filter(({ game, daily }) => !daily && game in games).sort((a, b) => b.activeAt - a.activeAt);
}

/** @param {string} game @param {House} asked @param {Link} link @param {boolean} newcomer */
async function dealt(game, asked, link, newcomer) {
  const { rules, goal } = setupOf({ game, house: asked }) ?? games[game];
  const fields = { owner, game, house: rules.house, goal };
  if (link.deal) return newGame({ ...fields, deal: link.deal });
  const gentle = newcomer && preferences.deals === "winnable" && isSameHouse(rules.house, {});
  const deal = gentle ? { deal: games[game].first_deal, winnable: true } : await chooseDeal(rules, HURRY_MS);
  const kept = newGame({ ...fields, ...deal });
  // So that a reload, or another tab, shows the same cards.
  if (!link.house) store.change({ key: kept.key }, (stored) => stored ?? kept);
  return kept;
}
