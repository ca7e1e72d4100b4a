// This player's games on this device, and when they are exchanged with the server.

import { ApiError, request } from "../server/api.js";
import { GameStore } from "./game-store.js";
import { isUnfinished, sendingOf, withActions } from "./kept-game.js";
import { GUEST, handOver, keep, owner, recall } from "./owner.js";
import { Sync } from "./sync.js";

/** Moves wait this long for others to go with. */
const GATHER_MS = 2000;
const RETRY_MS = { first: 1000, longest: 10_000 };
/** How often an account looks for moves made on its other devices. */
const LOOK_MS = 15_000;
/** Of the games set aside that the server has, so many stay here too. */
const ASIDE_KEPT = 50;
const PLACES = /** @type {const} */ (["current", "aside", "done"]);

export const store = new GameStore();
export const sync = new Sync(store, owner, request);
/** Await this before reading the store. */
export const claimed = writeLastMoves().then(() => (owner === GUEST ? undefined : claimGuestGames()));

/** @type {Set<() => void>} */
const listeners = new Set();
let exchanging = claimed;
let timer = 0;
let failures = 0;

sync.onOtherOwner = (next) => {
  handOver(next);
  location.reload();
};

addEventListener("pagehide", ({ persisted }) => {
  if (persisted) store.freezeUntil(new Promise((back) => addEventListener("pageshow", back, { once: true })));
});

/** Whether the last exchange failed. */
export const isCutOff = () => failures > 0;

/** Calls the listener after each exchange. @param {() => void} listener */
export const onExchange = (listener) => listeners.add(listener);

export async function countUnsaved() {
  return (
    (await store.count(owner, { sending: "waiting" })) + (await store.count(owner, { sending: "refused" }))
  );
}

/** Sends what waits, and tries again later if it must. Never rejects for want of a server. */
export function exchange({ download = false } = {}) {
  clearTimeout(timer);
  timer = 0;
  exchanging = exchanging.catch(reportError).then(() => attempt(download || isCutOff()));
  return exchanging;
}

/** For a page that plays: from now on, what it stores is sent, and what was played elsewhere is fetched. */
export async function keepInStep() {
  const look = () => exchange({ download: !document.hidden });
  store.onChange((_, here) => here && exchangeIn(document.hidden ? 0 : GATHER_MS));
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (owner !== GUEST) setInterval(() => document.hidden || look(), LOOK_MS);
  // A later release may take what an earlier one refused.
  for (const { key } of await store.list(owner, { sending: "refused" }))
    await store.change({ key }, (game) => game && { ...game, refusal: null });
  await look();
  const aside = await store.list(owner, { place: "aside" });
  await forget(aside.sort((a, b) => b.activeAt - a.activeAt).slice(ASIDE_KEPT));
}

/** On signing out. Games that the server lacks wait unseen for their player, unless `unsavedToo`. */
export async function leaveDevice({ unsavedToo = false } = {}) {
  await forget(await gamesOf(owner), unsavedToo);
  handOver(GUEST);
}

/** @param {number} ms */
function exchangeIn(ms) {
  if (!ms) exchange();
  else timer ||= setTimeout(exchange, ms);
}

/** @param {boolean} download */
async function attempt(download) {
  try {
    if (download) await sync.download();
    failures = (await sync.upload()) ? failures + 1 : 0;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    failures++;
  }
  if (failures && (await store.count(owner, { sending: "waiting" })))
    exchangeIn(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (failures - 1)));
  for (const listener of listeners) listener();
}

/** @param {string} whose */
async function gamesOf(whose) {
  return (await Promise.all(PLACES.map((place) => store.list(whose, { place })))).flat();
}

/** @param {{key: string}[]} games */
async function forget(games, unsavedToo = false) {
  for (const { key } of games)
    await store.change({ key }, (game) =>
      game && (unsavedToo || sendingOf(game) === "saved") ? null : undefined,
    );
}

/** Those that the page before this one closed too soon to store. */
export async function writeLastMoves() {
  const left = recall("unwritten");
  if (!left) return;
  await store.change({ key: left.kept.key }, (stored) => withActions(stored, left.kept, left.fresh));
  keep("unwritten", null);
}

/** A guest's games go with them into an account. One that is over or untouched must not hide the account's. */
async function claimGuestGames() {
  const claims = (await gamesOf(GUEST)).map(({ key }) =>
    store.change(
      { key },
      (game) => game && { ...game, owner, activeAt: isUnfinished(game) ? game.activeAt : 0 },
    ),
  );
  await Promise.all(claims);
}
