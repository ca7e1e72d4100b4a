// Which game an address opens: one that this device or the server has, or a new one.

import { toast } from "../components/toast.jsx";
import { ready, store, sync } from "../device/exchange.js";
import { isUnfinished, newGame } from "../device/kept-game.js";
import { owner } from "../device/owner.js";
import { preferences } from "../device/preferences.js";
import { plainDigits } from "../engine/digits.js";
import { HOUSE_RULES, houseIn, isSameHouse } from "../engine/house.js";
import { POINTS_RUN, termsOf } from "../engine/run.js";
import { dealIn } from "../engine/shuffle.js";
import { dailyLevel, openLevel } from "../features/journey/levels.js";
import { t } from "../i18n/messages.js";
import { ApiError, request } from "../server/api.js";
import { boot } from "../server/boot.js";
import { chooseDeal, games, setupOf } from "./dealing.js";

/** @import { KeptGame } from "../device/kept-game.js" */
/** @import { GameLog, House, RunTerms } from "../server/protocol.js" */
/**
 * @typedef {object} Link What an address asks for, if it does.
 * @property {"game" | "run" | "level" | "challenge" | "map"} kind
 * @property {string} [game]
 * @property {House} [house]
 * @property {number | string} [deal]
 * @property {number | string | null} [level] A number, or a daily challenge's day.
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

/** The logs that came with the page. @type {Promise<KeptGame[]>} */
const taken = ready.then(() =>
  Promise.all(boot.logs.map((/** @type {GameLog} */ log) => sync.take(log, boot.now))),
);

/** The server refuses a faulty link with its cause. Without the server, it opens the usual game. @param {URL | Location} url @returns {Link} */
export function linkIn({ pathname, search }) {
  const query = new URLSearchParams(search);
  const [, page, game] = pathname.split("/");
  const level = Number(plainDigits(query.get("level") ?? ""));
  if (page === "journey") return level ? { kind: "level", level } : { kind: "map" };
  if (page === "daily") return { kind: "challenge", level: plainDigits(query.get("day") ?? "") || null };
  if (!game) return { kind: "game" };
  const deal = query.get("deal") ? dealIn(query.get("deal") ?? "") : undefined;
  const house = Object.hasOwn(games, game) ? setupOf({ game, house: houseIn(query) })?.rules.house : null;
  if (!house || deal === null) {
    toast(t("That link could not be read without the server."));
    return { kind: "game" };
  }
  if (page === "run") return { kind: "run", game, house };
  const namesRules = deal !== undefined || Object.keys(HOUSE_RULES).some((rule) => query.has(rule));
  const asked = { resume: query.get("resume"), again: query.has("again") };
  return { kind: "game", game, deal, house: namesRules ? house : undefined, ...asked };
}

/**
 * Null for a level that is not open yet. Throws `ApiError` if the game cannot be had: no other takes its place.
 * @param {Link} link @param {() => void} onWait Told if the solver is warming up. @returns {Promise<Opening | null>}
 */
export async function openingFor(link, onWait) {
  const fromServer = await taken;
  if (!link.resume) return link.kind === "game" ? gameAt(link) : runAt(link, onWait);
  const code = link.resume;
  const known = (await store.get({ code })) ?? fromServer.find((each) => each.code === code);
  if ((!known || known.daily) && (await staysOnServer(code))) {
    if (known) await sync.uploadOne(known.key);
    location.replace(`/t/${code}`);
    return new Promise(() => {});
  }
  const kept = known ?? (await sync.downloadOne(code));
  if (kept?.owner !== owner)
    throw new ApiError(
      "not_found",
      t("That game is not among yours. If you played it signed in, sign in first."),
    );
  return { kept, displaced: [], resumed: !kept.over };
}

/** As a daily deal does while it is secret, even if the device has a copy. @param {string} code */
const staysOnServer = (code) =>
  request("GET", `/api/logs/${code}`).then(
    () => false,
    (error) => error.code === "ranked",
  );

/** A game that nobody has moved in yet. @param {{game: string, house: House} & Partial<KeptGame> & Pick<KeptGame, "deal">} fields */
export function dealt(fields) {
  const { rules, goal } = setupOf(fields) ?? games[fields.game];
  return newGame({ ...fields, owner, house: rules.house, goal });
}

/** @param {{game: string, house: House}} rules @param {RunTerms} run */
export async function newTry({ game, house }, run) {
  const { rules } = setupOf({ game, house }) ?? games[game];
  return dealt({ game, house, run, deal: run.deals[0] ?? (await chooseDeal(rules, HURRY_MS)).deal });
}

/** @param {Link} link @param {() => void} onWait */
async function runAt({ kind, game = "", house = {}, level: asked }, onWait) {
  /** @param {unknown} level */
  const underWay = async (level) =>
    (await latestFirst("current")).filter(
      (kept) =>
        kept.run?.level === level && (level || (kept.game === game && isSameHouse(kept.house, house))),
    );
  let tries = kind === "run" || asked ? await underWay(asked ?? null) : [];
  if (!tries.length && kind === "run") {
    const kept = await newTry({ game, house }, POINTS_RUN);
    // So that a reload, or another tab, shows the same cards.
    tries = [await store.change({ key: kept.key }, () => kept)];
  } else if (!tries.length) {
    const level = await (kind === "level" ? openLevel(Number(asked)) : dailyLevel(asked, onWait));
    if (!level) return null;
    tries = await underWay(level.id);
    if (!tries.length) tries = [await newTry(level, termsOf(level))];
  }
  return { kept: tries[0], displaced: tries.slice(1), resumed: false };
}

/** @param {Link} link @returns {Promise<Opening>} */
async function gameAt(link) {
  const current = (await latestFirst("current")).filter(({ run }) => !run);
  const latest = current.find(({ activeAt }) => activeAt);
  const game = link.game ?? latest?.game ?? boot.rules.game;
  const shelf = current.filter((kept) => kept.game === game);
  const fresh = shelf.filter(({ over, activeAt }) => !over || Date.now() - activeAt < FINISHED_GAME_STAYS_MS);
  const [first] = fresh;
  // A game's rules may have come with a link, so they end with it.
  const house = link.house ?? (first && !first.over ? first.house : (preferences.house_rules[game] ?? {}));
  /** @param {KeptGame} kept */
  const isWanted = (kept) =>
    !kept.run &&
    kept.game === game &&
    isSameHouse(kept.house, house) &&
    (link.deal ?? kept.deal) === kept.deal &&
    !(link.again && kept.over);
  const found = fresh.find(isWanted);
  const aside = !found && link.deal ? (await latestFirst("aside")).find(isWanted) : undefined;
  const kept = found ?? aside ?? (await newDeal(game, house, link, !latest && boot.newcomer));
  const displaced = shelf.filter(
    (other) => other !== kept && (!isUnfinished(other) || (!found && other === first)),
  );
  return { kept, displaced, resumed: Boolean(found && isUnfinished(found) && found !== latest) };
}

/** @param {"current" | "aside"} place */
async function latestFirst(place) {
  const kept = await store.list(owner, { place });
  return kept.filter(({ game, daily }) => !daily && game in games).sort((a, b) => b.activeAt - a.activeAt);
}

/** @param {string} game @param {House} house @param {Link} link @param {boolean} newcomer */
async function newDeal(game, house, link, newcomer) {
  if (link.deal) return dealt({ game, house, deal: link.deal });
  const { rules } = setupOf({ game, house }) ?? games[game];
  const gentle = newcomer && preferences.deals === "winnable" && isSameHouse(rules.house, {});
  const deal = gentle ? { deal: games[game].first_deal, winnable: true } : await chooseDeal(rules, HURRY_MS);
  const kept = dealt({ game, house, ...deal });
  // So that a reload, or another tab, shows the same cards.
  if (!link.house) store.change({ key: kept.key }, (stored) => stored ?? kept);
  return kept;
}
