// Whose device this is just now, and the little that it remembers of them besides their games.

import { boot } from "../server/boot.js";
import { remember } from "./storage.js";

export const GUEST = "guest";
const KEY = "khufu.player";

/** @returns {Record<string, any>} */
const remembered = () => JSON.parse(remember(KEY) ?? "{}");

/** A page that the service worker has kept is nobody's, so it is for whoever was here last. @type {string} */
export const owner = boot.owner ?? remembered().owner ?? GUEST;

/** Forgets the last player, if this is another. @param {string} next */
export function handOver(next) {
  if (remembered().owner !== next) remember(KEY, JSON.stringify({ owner: next }));
}

/** Where progress.js keeps a player's stars and runs. @param {string} whose */
export const progressKey = (whose) => `khufu.progress:${whose}`;

/** False once someone has signed in or out, in any tab. */
export const isStillHere = () => (remembered().owner ?? owner) === owner;

/** @param {string} name */
export const recall = (name) => (isStillHere() ? remembered()[name] : undefined);

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  if (isStillHere()) remember(KEY, JSON.stringify({ ...remembered(), [name]: value }));
}

handOver(owner);
