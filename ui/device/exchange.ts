// This player's games on this device, and when they and the preferences are exchanged with the server.

import { signal } from "@preact/signals";
import { ApiError, request } from "../server/api";
import { isEmbedded } from "../server/boot";
import type { Records } from "../server/protocol";
import { GameStore } from "./game-store";
import {
  changesResults,
  isUnfinished,
  type KeptGame,
  STATUSES,
  sendingOf,
  unsent as toSendWhole,
  withActions,
} from "./kept-game";
import {
  DEVICE,
  forgetOwner,
  GUEST,
  handOver,
  isStillHere,
  keep,
  namesKept,
  onKept,
  owner,
  ownersKept,
  recall,
  reloadIfGone,
  takesGuests,
} from "./owner";
import { isWaiting, savePreferences } from "./preferences";
import { records, takeRecords } from "./records";
import { takeUpProgress } from "./released-progress";
import { Sync } from "./sync";

/** Moves wait this long for others to go with. */
const GATHER_MS = 2000;
const RETRY_MS = { first: 1000, longest: 10_000 };
/** How often an account looks for moves made on its other devices. */
const LOOK_MS = 15_000;
/** Of the games set aside that the server has, so many stay here too. */
const ASIDE_KEPT = 50;
const OWNERS_ASKED = 50;

export const store = new GameStore(isEmbedded ? null : undefined);
export const sync = new Sync(store, owner, request);
/** Await this before reading the store. */
export const ready = writeLastMoves()
  .then(() => (takesGuests() ? claimGuestGames() : undefined))
  .then(() => takeUpProgress(store));
/** What the last exchange left on this device. `cutOff` is whether it failed. */
export const unsent = signal({ count: 0, cutOff: false, refusal: null as string | null });

let exchanging = ready;
let timer = 0;
let failures = 0;

sync.onOtherOwner = (next, guestStays) => {
  handOver(next, guestStays);
  reloadIfGone();
};
sync.onPlayStored = () => keep("sent_at", Date.now());
isWaiting.subscribe((waiting) => waiting && exchangeIn(RETRY_MS.first));
// The page before this one may still be closing, and Back may bring this one to life again.
onKept("unwritten", writeLastMoves);
addEventListener("pageshow", ({ persisted }) => persisted && writeLastMoves());
addEventListener("pagehide", ({ persisted }) => {
  if (persisted) store.freezeUntil(new Promise((back) => addEventListener("pageshow", back, { once: true })));
});

export const isCutOff = () => failures > 0;

export async function countUnsaved() {
  return (await store.count(owner, "waiting")) + (await store.count(owner, "refused"));
}

/** Whether actions wait here that would change the player's stats. */
export async function hasUnsentResults() {
  const waiting = await store.list(owner, "waiting", 10);
  return waiting.some(({ log, saved }) => log.slice(saved).some(changesResults));
}

/** Whether such actions reached the server after this page was asked for. It says so only once. */
export function wasSentSinceRequest() {
  const sentAt = recall("sent_at");
  keep("sent_at", null);
  return sentAt > performance.timeOrigin;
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
  store.on("change", ({ here }) => here && exchangeIn(document.hidden ? 0 : GATHER_MS));
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  if (owner !== GUEST) setInterval(() => document.hidden || look(), LOOK_MS);
  // A later release may take what an earlier one refused.
  for (const { key } of await store.list(owner, "refused"))
    await store.change({ key }, (game) => game && { ...game, refusal: null });
  await look();
  const aside = await store.list(owner, "aside");
  await forget(aside.sort((a, b) => b.activeAt - a.activeAt).slice(ASIDE_KEPT));
  const tries = (await store.list(owner, "done")).sort((a, b) => (b.stars ?? 0) - (a.stars ?? 0));
  await forget(tries.filter((game) => game !== tries.find(({ run }) => run?.level === game.run?.level)));
}

/** On signing out. What the server lacks waits unseen for its player, unless `unsavedToo`. */
export async function leaveDevice({ unsavedToo = false } = {}) {
  await forget(await gamesOf(owner), unsavedToo);
  if (unsavedToo) forgetOwner();
  handOver(GUEST);
}

/** An account that is not signed in keeps only what the server lacks, and one that was deleted nothing. */
export async function clearOtherAccounts() {
  await ready;
  const all = new Set([...(await store.owners()), ...ownersKept()]);
  const others = [...all].filter((whose) => ![owner, GUEST, DEVICE].includes(whose)).slice(0, OWNERS_ASKED);
  if (!others.length) return;
  const query = new URLSearchParams(others.map((whose) => ["owners", whose]));
  const { owners: deleted } = await request("GET", `/api/account/deleted?${query}`);
  for (const whose of others) {
    if (deleted.includes(whose)) forgetOwner(whose);
    if (isStillHere()) await forget(await gamesOf(whose), deleted.includes(whose));
  }
}

/** A write to IndexedDB dies with its page, so a page that closes leaves its last moves for the next. */
export const leaveUnwritten = (kept: KeptGame, fresh: KeptGame["log"]) =>
  keep(`unwritten/${fresh[fresh.length - 1].id}`, { kept, fresh });

export async function gamesOf(whose: string) {
  return (await Promise.all(STATUSES.map((status) => store.list(whose, status)))).flat();
}

function exchangeIn(ms: number) {
  if (!ms) exchange();
  else timer ||= setTimeout(exchange, ms);
}

async function attempt(download: boolean) {
  try {
    await savePreferences();
    if (download) await compareRecords(await sync.download());
    failures = (await sync.upload()) || isWaiting.value ? failures + 1 : 0;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    failures++;
  }
  if (failures && (isWaiting.value || (await store.count(owner, "waiting"))))
    exchangeIn(Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** (failures - 1)));
  const [refused] = await store.list(owner, "refused", 1);
  unsent.value = { count: await countUnsaved(), cutOff: isCutOff(), refusal: refused?.refusal ?? null };
}

/** The server may have fewer stars than it once had, since a guest's cookie can go. */
async function compareRecords(theirs?: Records) {
  if (!theirs) return;
  takeRecords(theirs);
  const lacks = (level: unknown, stars = 0) => stars > (theirs.stars[String(level)] ?? 0);
  if (!Object.entries(records.value.stars).some((entry) => lacks(...entry))) return;
  for (const game of await store.list(owner, "done")) {
    if (lacks(game.run?.level, game.stars) && sendingOf(game) === "saved")
      await store.change({ key: game.key }, (stored) => stored && toSendWhole(stored));
  }
}

async function forget(games: { key: string }[], unsavedToo = false) {
  for (const { key } of games)
    await store.change({ key }, (game) =>
      game && (unsavedToo || sendingOf(game) === "saved") ? null : undefined,
    );
}

/** Each page leaves its moves under a name of their own, so none is overwritten, or cleared unread. */
async function writeLastMoves() {
  for (const name of namesKept().filter((each) => each.startsWith("unwritten/"))) {
    const left = recall(name);
    if (left)
      await store.change({ key: left.kept.key }, (stored) => withActions(stored, left.kept, left.fresh));
    keep(name, null);
  }
}

/** Of the guest's games, one that is over or untouched must not hide the account's. */
async function claimGuestGames() {
  const claims = (await gamesOf(GUEST)).map(({ key }) =>
    store.change(
      { key },
      (game) => game && { ...game, owner, activeAt: isUnfinished(game) ? game.activeAt : 0 },
    ),
  );
  await Promise.all(claims);
}
