// Requests to the coach, and the loading of its code, which a first visit does without.

import { ApiError, reachServer, request } from "../../api.js";
import { t } from "../../i18n/messages.js";
import { element } from "../dom.js";

export const WARMING_UP = t("The solver is warming up. On a server’s first start that can take a minute.");
const RETRY_MS = 1000;

/**
 * Asks until the solver is ready. Gives null once the answer is no longer wanted.
 * @param {string} url
 * @param {object} body
 * @param {{wanted?: () => boolean, onWait?: () => void}} [how]
 * @returns {Promise<any>}
 */
export async function askSolver(url, body, { wanted = () => true, onWait } = {}) {
  while (wanted()) {
    const answer = await request("POST", url, body);
    if (!wanted()) break;
    if (answer.ready) return answer;
    onWait?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return null;
}

/** The sentence of a failed request. Anything else is a bug, and is thrown again. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/**
 * Waits for a module and for the style sheets that the page lacks. Throws `ApiError` if one does not come.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {string[]} sheets
 */
export async function withStyles(load, ...sheets) {
  // A browser never tries again for a module that once failed to load.
  await reachServer();
  try {
    return (await Promise.all([load(), ...sheets.map(loadSheet)]))[0];
  } catch {
    throw new ApiError(
      "offline",
      t("The coach could not be loaded. Check your connection and reload the page."),
    );
  }
}

/** @param {string} name */
function loadSheet(name) {
  const href = new URL(`../../../css/${name}.css`, import.meta.url).href;
  // A page's own sheets come joined, as in css/board+replay.css.
  const present = [...document.styleSheets].flatMap(({ href }) => href?.split("/").at(-1)?.split(/[+.]/));
  if (present.includes(name)) return null;
  return new Promise((onload, onerror) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
