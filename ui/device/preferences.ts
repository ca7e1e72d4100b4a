import { batch, signal } from "@preact/signals";
import { ApiError, request } from "../server/api";
import { boot, isEmbedded } from "../server/boot";
import type { Preferences } from "../server/protocol";
import { keep, onKept, recall } from "./owner";

const values = new Map(Object.entries(boot.preferences).map(([name, value]) => [name, signal(value)]));

/** Each is read from a signal, so a component or an effect follows it. Change one with `setPreference`. */
export const preferences = new Proxy(
  {},
  { get: (_, name) => values.get(String(name))?.value },
) as Readonly<Preferences>;
/** Whether a change waits for the server. The exchange then tries again. */
export const isWaiting = signal(false);
/** Why the server would not take the last change. */
export const refusal = signal<ApiError | null>(null);

const unsaved = (): Partial<Preferences> => recall("unsaved_preferences") ?? {};
// One request at a time, so that a quick change of mind is stored in order.
let saving = Promise.resolve();

/**
 * Applies a change at once and saves it. With no connection it is saved when the server is back.
 * @returns Settles after the first attempt to save, and never rejects.
 */
export function setPreference<Name extends keyof Preferences>(name: Name, value: Preferences[Name]) {
  keep("unsaved_preferences", { ...unsaved(), [name]: value });
  apply();
  return savePreferences();
}

export function savePreferences() {
  if (!isEmbedded) saving = saving.then(save);
  return saving;
}

async function save() {
  const changes = unsaved();
  try {
    if (Object.keys(changes).length) {
      keep("preferences", await request("PATCH", "/api/preferences", changes));
      keep("saved_preferences_at", Date.now());
    }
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

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Then the server may have made the page before it had the change. */
function wasSavedSinceRequest() {
  const age = Date.now() - (recall("saved_preferences_at") ?? Number.NaN);
  return age >= 0 && age < performance.now();
}

// A page that the service worker has kept comes with the defaults, so there too the device's copy stands.
if (boot.owner && !wasSavedSinceRequest()) keep("preferences", boot.preferences);
apply();
onKept("preferences", apply);
