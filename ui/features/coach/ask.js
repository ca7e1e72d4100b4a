// Requests to the coach.

import { t } from "../../i18n/messages.js";
import { ApiError, request } from "../../server/api.js";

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
