// Whose device this is just now, and all that it remembers besides games. No other module uses local storage.
// A value is JSON under `khufu.NAME:OWNER`. Where the browser refuses storage, it lasts as long as the page.

import { speakFor } from "../server/api";
import { boot, isEmbedded } from "../server/boot";

export const GUEST = "guest";
/** Owns what is true of the device whoever holds it, such as that the lesson has been seen. */
export const DEVICE = "device";

const WHO_IS_HERE = "khufu.player";
const OWNED = /^khufu\.(.+):([\w-]+)$/;
/** What the server has yet to get. It waits, unseen, for its owner to come back. */
const UNSENT = /^(pending|unwritten|progress)\b/;

const unstored = new Map<string, unknown>();
let isLeaving = false;

/** Throws where the browser refuses it, and in a frame, which leaves the player's own things alone. */
function local() {
  if (isEmbedded) throw new Error("A frame has no storage.");
  return localStorage;
}

function read(key: string): any {
  try {
    return unstored.get(key) ?? JSON.parse(local().getItem(key) || "null");
  } catch {
    return null;
  }
}

/** @param value Null removes it. */
function write(key: string, value: unknown) {
  unstored.delete(key);
  try {
    if (value === null) local().removeItem(key);
    else local().setItem(key, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}

/** A page that the service worker has kept names no player, so it is for whoever was here last. */
export const owner: string = boot.owner ?? read(WHO_IS_HERE)?.owner ?? GUEST;

/** False once someone has signed in or out, in any tab. */
export const isStillHere = () => (read(WHO_IS_HERE)?.owner ?? owner) === owner;

/** Not where a recovery code may be showing, or a form filled in. The server refuses what such a page asks. */
export function reloadIfGone() {
  if (!isStillHere() && !/^\/(account|privacy)/.test(location.pathname)) location.reload();
}

/** From a page that was another person's. Its scripts run on for a moment, and must keep nothing of it. */
export function leavePage() {
  isLeaving = true;
  document.body.hidden = true;
  location.replace("/");
}

/** Null if there is none. */
export const recall = (name: string, whose = owner) => read(`khufu.${name}:${whose}`);

/** @param value Null forgets it. */
export function keep(name: string, value: unknown, whose = owner) {
  if (isLeaving) return;
  if (value === null || whose !== owner || isStillHere() || UNSENT.test(name))
    write(`khufu.${name}:${whose}`, value);
}

/** Calls the listener when another page changes a value whose name starts so. */
export function onKept(name: string, listener: () => unknown) {
  addEventListener("storage", ({ key }) => key?.startsWith(`khufu.${name}`) && listener());
}

function allKept() {
  try {
    const found = Object.keys(local()).map((key) => OWNED.exec(key));
    return found.flatMap((match) => (match ? [{ name: match[1], whose: match[2] }] : []));
  } catch {
    return [];
  }
}

export const namesKept = (whose = owner) =>
  allKept().flatMap((each) => (each.whose === whose ? [each.name] : []));

export const ownersKept = () => allKept().map(({ whose }) => whose);

/** Whether this page's account has taken the guest's things as its own. */
export const takesGuests = () => owner !== GUEST && isStillHere() && !recall("guest_stays", DEVICE);

/** Whether what was left by that owner is for this page's. */
export const isOwn = (whose: string) => whose === owner || (whose === GUEST && takesGuests());

/**
 * An account's things leave with it. The guest's go into the next account, or wait for it to sign out.
 * @param guestStays The server has the answer that was given at sign-in.
 */
export function handOver(next: string, guestStays = false) {
  const last = read(WHO_IS_HERE)?.owner ?? GUEST;
  if (last !== next || guestStays) keep("guest_stays", guestStays || null, DEVICE);
  // Not only the last one's: another tab may have written something just as its owner left.
  for (const { name, whose } of allKept())
    if (![next, GUEST, DEVICE].includes(whose) && !UNSENT.test(name)) keep(name, null, whose);
  write(WHO_IS_HERE, { owner: next });
  if (next === GUEST || recall("guest_stays", DEVICE)) return;
  for (const name of namesKept(GUEST)) {
    // What an account has chosen stands.
    const goesAlong = name !== "unsaved_preferences" && recall(name, next) === null;
    if (goesAlong) keep(name, recall(name, GUEST), next);
    if (goesAlong || !UNSENT.test(name)) keep(name, null, GUEST);
  }
}

export function forgetOwner(whose = owner) {
  for (const name of namesKept(whose)) keep(name, null, whose);
}

/** Releases up to 0.2 kept these with no owner, and some as plain text. They go to whoever was here last. */
function fileByOwner() {
  const { owner: last = GUEST, unwritten, ...values } = read(WHO_IS_HERE) ?? {};
  if (unwritten) values[`unwritten/${unwritten.kept.key}`] = unwritten;
  for (const [name, value] of Object.entries(values)) keep(name, value, last);
  const released: [RegExp, string, string, (text: string) => unknown][] = [
    [/^khufu\.(lesson|install|counter|finished)$/, "$1", DEVICE, (text) => Number(text) || text !== "false"],
    [/^khufu\.(table|pending:\/ws\/[\w-]+)$/, "$1", last, JSON.parse],
    [/^khufu-solver-draft$/, "solver_draft", last, JSON.parse],
    [/^khufu\.muted$/, "muted", last, String],
    [/^khufu\.read$/, "chat_read", last, String],
  ];
  for (const storage of [local(), sessionStorage]) {
    for (const [key, text] of Object.entries(storage)) {
      const [pattern, name, whose, parse] = released.find(([each]) => each.test(key)) ?? [];
      if (!pattern || !name || !parse) continue;
      storage.removeItem(key);
      const [value, kept] = [parse(text), recall(key.replace(pattern, name), whose)];
      keep(key.replace(pattern, name), Array.isArray(value) ? value.concat(kept ?? []) : value, whose);
    }
  }
}

try {
  fileByOwner();
} catch {
  // Then storage is refused, and holds nothing.
}
handOver(owner, Boolean(boot.owner && boot.guest_stays));
speakFor(owner);
