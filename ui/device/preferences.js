import { batch, signal } from "@preact/signals";
import { ApiError, request } from "../server/api.js";
import { boot } from "../server/boot.js";
import { keep, onKept, recall } from "./owner.js";

/**
 * @typedef {object} Preferences
 * @property {string} nickname It only fills in the name at the next door.
 * @property {string} public_name
 * @property {string} language Empty to follow the browser. The server words the pages, so a change needs a reload.
 * @property {"night" | "day" | "oasis" | "contrast"} theme
 * @property {boolean} four_colour
 * @property {boolean} large_ranks
 * @property {boolean} left_handed
 * @property {boolean} sound
 * @property {"normal" | "fast" | "slow" | "off"} animation
 * @property {boolean} light_partners
 * @property {boolean} auto_kings
 * @property {boolean} hide_score
 * @property {"usual" | "score" | "points"} counting
 * @property {"any" | "winnable" | "easy" | "medium" | "hard"} deals
 * @property {boolean} live_verdict
 * @property {Record<string, import("../server/protocol.js").House>} house_rules By game.
 */

const values = new Map(Object.entries(boot.preferences).map(([name, value]) => [name, signal(value)]));

/** Each is read from a signal, so a component or an effect follows it. Change one with `setPreference`. */
export const preferences = /** @type {Readonly<Preferences>} */ (
  new Proxy({}, { get: (_, name) => values.get(String(name))?.value })
);
/** Whether a change waits for the server. The exchange then tries again. */
export const isWaiting = signal(false);
/** Why the server would not take the last change. */
export const refusal = signal(/** @type {ApiError | null} */ (null));

/** @returns {Partial<Preferences>} */
const unsaved = () => recall("unsaved_preferences") ?? {};
// One request at a time, so that a quick change of mind is stored in order.
let saving = Promise.resolve();

/**
 * Applies a change at once and saves it. With no connection it is saved when the server is back.
 * @template {keyof Preferences} Name
 * @param {Name} name @param {Preferences[Name]} value
 * @returns {Promise<void>} Settles after the first attempt to save, and never rejects.
 */
export function setPreference(name, value) {
  keep("unsaved_preferences", { ...unsaved(), [name]: value });
  apply();
  return savePreferences();
}

export function savePreferences() {
  saving = saving.then(save);
  return saving;
}

async function save() {
  const changes = unsaved();
  try {
    if (Object.keys(changes).length) keep("preferences", await request("PATCH", "/api/preferences", changes));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    isWaiting.value = error.code === "offline";
    if (isWaiting.value) return;
    refusal.value = error;
  }
  const since = Object.entries(unsaved()).filter(
    ([name, value]) => !isSame(Reflect.get(changes, name), value),
  );
  keep("unsaved_preferences", since.length ? Object.fromEntries(since) : null);
  isWaiting.value = false;
  apply();
}

function apply() {
  const chosen = { ...boot.preferences, ...recall("preferences"), ...unsaved() };
  batch(() => {
    for (const [name, each] of values) if (!isSame(each.peek(), chosen[name])) each.value = chosen[name];
  });
}

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A page that the service worker has kept comes with the defaults, so the device's copy stands.
if (boot.owner) keep("preferences", boot.preferences);
apply();
onKept("preferences", apply);
