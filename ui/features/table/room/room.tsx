// What surrounds every stage of a player's page, at a table or at an event.

import { computed, effect, signal, useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { LinkButton } from "../../../components/buttons";
import { Dialog } from "../../../components/dialog";
import { GameRules } from "../../../components/game/rule-words";
import { toast } from "../../../components/toast";
import { keep } from "../../../device/owner";
import { t } from "../../../i18n/messages";
import { chatIsOpen } from "../chat/opening";
import type { Stage } from "../table";
import { session, table } from "../table";
import { GAMES, HOW_TO_PLAY } from "../words";
import { hasMouse, isBusy, Voice } from "./page";
import { reloadOnceUnlocked } from "./unlocking";
import "./room.css";

type Props = { stage: Stage; quiet?: boolean; stays?: (id: string) => boolean };

/** A tap meant for the board must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 600;

const CLOSED_TITLES: Record<string, string> = {
  removed: t("You are no longer at this table"),
  locked: t("This table is locked"),
  not_found: t("This table has gone"),
};

/** At each new stage the focus goes to its `data-landing`, and dialogs close unless `stays` has their id. */
export function Room({ stage, quiet, stays, children }: preact.RenderableProps<Props>) {
  const last = useRef<Stage | null>(null);
  const arriving = useSignal(false);
  useLayoutEffect(() => {
    tellOfConnection();
    rememberTable();
  }, []);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = stage;
    for (const dialog of document.querySelectorAll("dialog")) if (from && !stays?.(dialog.id)) dialog.close();
    // On a phone, the keyboard would cover the door before it has been read.
    const welcome = from || (stage === "door" && hasMouse());
    const landing = document.querySelector("[data-landing]") as HTMLElement | null;
    if (welcome && !isBusy()) landing?.focus({ preventScroll: true });
    if (from !== "round") return;
    arriving.value = true;
    setTimeout(() => (arriving.value = false), ARRIVAL_MS);
  }, [stage]);
  const looks = [chatIsOpen.value && "has-chat", arriving.value && "is-arriving", quiet && "is-quiet"];
  return (
    <div class={["room", ...looks.filter(Boolean)].join(" ")} id="room" data-stage={stage}>
      {children}
      <Voice />
    </div>
  );
}

export const isInside = (stage: Stage) => ["lobby", "round", "results"].includes(stage);

/** The game in sight, or else that of the next round. */
const gameOnShow = () => (table.stage === "round" && table.round?.rules.game) || table.view.settings.game;

export const Title = ({ children }: preact.RenderableProps<object>) => (
  <h1 class="table-title">
    <span id="game-name">{GAMES[gameOnShow()].name}</span> <small id="round-name">{children}</small>
  </h1>
);

/** `children`: more ways to go on. */
export function Closed({ children }: preact.RenderableProps<object>) {
  const { code = "", reason } = table.closed ?? {};
  const locked = code === "locked";
  useEffect(() => void (locked && reloadOnceUnlocked(table.view.code)), [locked]);
  return (
    <section class="room-stage room-closed" id="closed">
      <div class="panel stack">
        <h2 id="closed-title" tabindex={-1} data-landing>
          {table.wentOn
            ? t("The race went on without you")
            : (CLOSED_TITLES[code] ?? t("This table cannot be opened"))}
        </h2>
        <p class="muted">
          {locked
            ? t("Ask the host to unlock it. This page lets you in when they do.")
            : !table.wentOn && reason}
        </p>
        <div class="row">
          {children}
          <LinkButton href="/" label={t("Play alone")} />
        </div>
      </div>
    </section>
  );
}

export const Help = ({ children }: preact.RenderableProps<object>) => (
  <Dialog id="help" title={t("How to play")}>
    <div class="stack">
      <p>{HOW_TO_PLAY}</p>
      {table.stage === "round" && table.round && <GameRules {...table.round} />}
      {children}
      <p>
        <a id="rules-link" href={`/rules/${gameOnShow()}`} target="_blank" rel="noopener">
          {t("The full rules, in a new tab")}
        </a>
      </p>
    </div>
  </Dialog>
);

/** How long the way back lasts where no time limit settles it. */
const USUAL_MS = 30 * 60_000;

function tellOfConnection() {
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

/** Lets the other pages offer the way back to this table. */
function rememberTable() {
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
