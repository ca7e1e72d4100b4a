import { language, t } from "../i18n/messages";
import { boot, isEmbedded } from "./boot";

/** A request that failed. The message is a sentence for the player. */
export class ApiError extends Error {
  /**
   * @param code The server's code, or `offline` when no answer came from it.
   * @param field The part of the request's body that is at fault.
   */
  constructor(
    readonly code: string,
    reason: string,
    readonly field?: string,
  ) {
    super(reason);
  }
}

/** Every answer of the server has this header. That of a proxy or a captive portal has not. */
const RELEASE_HEADER = "khufu-release";
/** A search may take this long. */
const PATIENCE_MS = 60_000;
/** After a silence this long the server is asked whether it is there, and has as long again to say so. */
const SILENCE_MS = 4000;
const RETRY_MS = 1000;

export const WARMING_UP = t("The solver is warming up. On a server’s first start that can take a minute.");

let latestRelease: string | null = null;

let owner = "";

/** From now on the server refuses this page's requests if it knows the browser as anyone else. */
export function speakFor(name: string) {
  owner = name;
}

/** Whether the server has been upgraded since this page was made. */
export const isOutdated = () => latestRelease !== null && latestRelease !== boot.release;

/** Sends JSON or a file, and gives the JSON answer, or null for an empty one. */
export async function request(method: string, url: string, body?: unknown): Promise<any> {
  const isFile = body instanceof Blob;
  const patience = new AbortController();
  const giveUp = () => patience.abort();
  const timers = [
    setTimeout(giveUp, PATIENCE_MS),
    setInterval(() => reachServer().catch(giveUp), SILENCE_MS),
  ];
  try {
    const response = await answerTo(url, {
      method,
      signal: patience.signal,
      // A change must reach the server even if the player leaves the page at once.
      keepalive: !isFile && (method === "PATCH" || document.hidden),
      ...(body !== undefined && { body: isFile ? body : JSON.stringify(body) }),
    });
    return response.status === 204 ? null : await response.json().catch(unreachable);
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}

/** Asks until the solver is ready. Gives null once the answer is no longer wanted. */
export async function askSolver(
  url: string,
  body: object,
  { wanted = () => true, onWait }: { wanted?: () => boolean; onWait?: () => void } = {},
): Promise<any> {
  while (wanted()) {
    const answer = await request("POST", url, body);
    if (!wanted()) break;
    if (answer.ready) return answer;
    onWait?.();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return null;
}

/** The sentence of a failed request. Anything else is a bug, and is thrown again. */
export function reasonOf(error: unknown) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** Gives a whole file, however long it takes. */
export async function requestFile(url: string) {
  return (await answerTo(url)).blob().catch(unreachable);
}

/** Throws `ApiError` unless the server answers promptly. */
export async function reachServer() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  const response = await fetch("/healthz", { signal: patience.signal }).catch(unreachable);
  if (!response.headers.has(RELEASE_HEADER)) unreachable();
}

async function answerTo(url: string, how?: RequestInit) {
  // Any other request could carry a player's cookie, or be given one. So a frame plays as if cut off.
  if (isEmbedded && !url.startsWith("/static/")) unreachable();
  const headers = {
    "Khufu-Language": language,
    "Khufu-Owner": owner,
    ...(typeof how?.body === "string" && { "Content-Type": "application/json" }),
  };
  const response = await fetch(url, { ...how, headers }).catch(unreachable);
  const release = response.headers.get(RELEASE_HEADER);
  latestRelease = release ?? latestRelease;
  if (response.ok) return release ? response : unreachable();
  const refusal = await response.json().catch(() => null);
  if (refusal?.reason) throw new ApiError(refusal.code, refusal.reason, refusal.field);
  if (!release && response.status !== 500) unreachable();
  const { status } = response;
  throw new ApiError(
    "server_error",
    t("The server had a problem ({status}). Try again in a moment.", { status }),
  );
}

function unreachable(): never {
  throw new ApiError("offline", t("The server can’t be reached. Check your connection and try again."));
}
