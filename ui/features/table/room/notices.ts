// What a player is told of their connection, and what the other pages are told of this table.

import { computed, effect, signal } from "@preact/signals";
import { toast } from "../../../components/toast";
import { keep } from "../../../device/owner";
import { t } from "../../../i18n/messages";
import { session, table } from "../table";

/** How long the way back lasts where no time limit settles it. */
const USUAL_MS = 30 * 60_000;

export function tellOfConnection() {
  const offline = signal(false);
  const lost = computed(() => !table.closed && (offline.value || session.status.value === "reconnecting"));
  const atRisk = computed(() => table.view.way.rated && table.state === "playing");
  // A race cannot wait for the heartbeat to notice. The pong shows that the server is still within reach.
  addEventListener("offline", () => {
    offline.value = true;
    session.tell({ type: "ping" });
  });
  for (const type of ["pong", "view"] as const) session.on(type, () => (offline.value = false));
  effect(() => {
    if (!lost.value) return;
    const words = atRisk.value
      ? t("Reconnecting… After 30 seconds offline, your race ends with the cards that you have scored.")
      : t("Reconnecting… Your seat is kept.");
    const dismiss = toast(words, { sticky: true });
    return () => {
      dismiss();
      if (session.status.value === "connected") toast(t("Reconnected."));
    };
  });
}

export function leaveWayBack() {
  let wasMember = false;
  const note = () => {
    const { me, closed, round, view, inPlay, state } = table;
    const isOver = !view.way.hosted && round !== null && state !== "playing";
    const isMember = Boolean(me) && !closed && !isOver;
    const lasts = inPlay && round?.ends_at ? round.ends_at - session.now() : USUAL_MS;
    if (isMember) keep("table", { code: view.code, inRound: inPlay, until: Date.now() + lasts });
    else if (wasMember || isOver) keep("table", null);
    wasMember = isMember;
  };
  effect(note);
  addEventListener("pagehide", note);
}
