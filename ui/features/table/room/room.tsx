// What surrounds every stage of a player's page, at a table or at an event.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../../components/dialog";
import { t } from "../../../i18n/messages";
import { chatIsOpen } from "../chat/opening";
import { type Stage, table } from "../table";
import { GAMES, HOW_TO_PLAY } from "../words";
import { leaveWayBack, tellOfConnection } from "./notices";
import { hasMouse, isBusy } from "./page";
import { reloadOnceUnlocked } from "./unlocking";
import { Voice } from "./voice";
import "./room.css";

/** A tap meant for the board must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 600;

const CLOSED_TITLES: Record<string, string> = {
  removed: t("You are no longer at this table"),
  locked: t("This table is locked"),
  not_found: t("This table has gone"),
};

/** At each new stage the focus goes to its `data-landing`, and dialogs close unless `stays` has their id. */
export function Room({
  stage,
  quiet,
  stays,
  children,
}: preact.RenderableProps<{ stage: Stage; quiet?: boolean; stays?: (id: string) => boolean }>) {
  const last = useRef<Stage | null>(null);
  const arriving = useSignal(false);
  useLayoutEffect(() => {
    tellOfConnection();
    leaveWayBack();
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
          <a class="button" href="/">
            {t("Play alone")}
          </a>
        </div>
      </div>
    </section>
  );
}

export const Help = ({ children }: preact.RenderableProps<object>) => (
  <Dialog id="help" title={t("How to play")}>
    <div class="stack">
      <p>{HOW_TO_PLAY}</p>
      {children}
      <p>
        <a id="rules-link" href={`/rules/${gameOnShow()}`} target="_blank" rel="noopener">
          {t("The full rules, in a new tab")}
        </a>
      </p>
    </div>
  </Dialog>
);
