import { t } from "./i18n/messages.js";

/** A request that failed. The message is a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param {string} code The server's code, or `offline` when no answer came.
   * @param {string} reason
   */
  constructor(code, reason) {
    super(reason);
    this.code = code;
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
  }).catch(() => {
    throw new ApiError("offline", t("The server can’t be reached. Check your connection and try again."));
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  throw new ApiError(
    answer?.code ?? "server_error",
    answer?.reason ??
      t("The server had a problem ({status}). Try again in a moment.", { status: response.status }),
  );
}
