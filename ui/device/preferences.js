import { toast } from "../components/toast.js";
import { ApiError, request } from "../server/api.js";
import { boot } from "../server/boot.js";
import { keep, recall } from "./owner.js";

/**
 * @typedef {object} Preferences
 * @property {string} nickname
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

const RETRY_MS = 3000;
const FLAGS = /** @type {const} */ (["four_colour", "large_ranks", "left_handed", "hide_score"]);

/** Always current. Change it with `setPreference`. */
export const preferences = { ...boot.preferences };

/** @type {Set<(preferences: Preferences) => void>} */
const listeners = new Set();
/** As the server has them. A page that the service worker has kept comes with nobody's. @type {Preferences} */
let saved = { ...preferences, ...(!boot.owner && recall("preferences")) };
/** The device keeps these too, until the server has answered. @type {Partial<Preferences>} */
let unsaved = recall("unsaved_preferences") ?? {};
// One request at a time, so that a quick change of mind is stored in order.
let saving = Promise.resolve();
let retry = 0;

const otherTabs = new BroadcastChannel("preferences");
otherTabs.addEventListener("message", ({ data }) => {
  saved = data;
  apply({ ...saved, ...unsaved });
});

keep("preferences", saved);
apply({ ...saved, ...unsaved });
saveSoon();

/**
 * Applies a change at once and saves it. With no connection it is saved when the server is back.
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 * @returns {Promise<void>} Settles after the first attempt to save, and never rejects.
 */
export function setPreference(name, value) {
  unsaved = { ...unsaved, [name]: value };
  keep("unsaved_preferences", unsaved);
  apply({ [name]: value });
  return saveSoon();
}

/**
 * Calls the listener after every change.
 * @param {(preferences: Preferences) => void} listener
 * @param {AbortSignal} [until]
 */
export function onPreferences(listener, until) {
  listeners.add(listener);
  until?.addEventListener("abort", () => listeners.delete(listener));
}

function saveSoon() {
  saving = saving.then(save);
  return saving;
}

async function save() {
  const changes = unsaved;
  if (Object.keys(changes).length === 0) return;
  try {
    saved = await request("PATCH", "/api/preferences", changes);
    keep("preferences", saved);
    otherTabs.postMessage(saved);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "offline") {
      clearTimeout(retry);
      retry = setTimeout(saveSoon, RETRY_MS);
      return;
    }
    toast(error.message);
  }
  unsaved = Object.fromEntries(
    Object.entries(unsaved).filter(([name, value]) => Reflect.get(changes, name) !== value),
  );
  keep("unsaved_preferences", unsaved);
  apply({ ...saved, ...unsaved });
}

/** @param {Partial<Preferences>} changes */
function apply(changes) {
  const before = JSON.stringify(preferences);
  if (JSON.stringify(Object.assign(preferences, changes)) === before) return;
  const root = document.documentElement;
  root.dataset.theme = preferences.theme;
  root.dataset.animation = preferences.animation;
  for (const flag of FLAGS) root.toggleAttribute(`data-${flag.replace("_", "-")}`, preferences[flag]);
  for (const listener of listeners) listener(preferences);
}
