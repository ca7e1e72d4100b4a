import type { Preferences } from "./protocol";

/** What the server printed into the page. Each page adds fields of its own. */
export const boot: { preferences: Preferences; username: string | null; owner: string | null } & Record<
  string,
  any
> = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** Whether this is the page for other sites' frames. It keeps nothing, and asks the server only for static files. */
export const isEmbedded = Boolean(boot.embedded);
