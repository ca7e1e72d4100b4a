import { t } from "./i18n/messages.js";

/** A request that failed. The message is a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param {string} code The server's code, or `offline` when no answer came.
   * @param {string} reason
   * @param {string} [field] The part of the request's body that is at fault.
   */
  constructor(code, reason, field) {
    super(reason);
    this.code = code;
    this.field = field;
  }
}

const PATIENCE_MS = 60_000;

/**
 * Sends JSON and gives the JSON answer, or null for an empty one.
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(method, url, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(url, {
    method,
    signal: patience.signal,
    // A change must reach the server even if the player leaves the page at once.
    keepalive: method === "PATCH",
    ...(body !== undefined && {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  }).catch(unreachable);
  if (!response.ok) throw await refusalIn(response);
  return response.json().catch(() => null);
}

/** Gives a whole file, however long it takes. @param {string} url */
export async function requestFile(url) {
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) throw await refusalIn(response);
  return response.blob().catch(unreachable);
}

/** @returns {never} */
function unreachable() {
  throw new ApiError("offline", t("The server can’t be reached. Check your connection and try again."));
}

/** @param {Response} response */
async function refusalIn(response) {
  const answer = await response.json().catch(() => null);
  return new ApiError(
    answer?.code ?? "server_error",
    answer?.reason ??
      t("The server had a problem ({status}). Try again in a moment.", { status: response.status }),
    answer?.field,
  );
}
