// What surrounds every stage of a player's page, at a table or at an event.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../../components/dialog.jsx";
import { t } from "../../../i18n/messages.js";
import { chatIsOpen } from "../chat/opening.js";
import { table } from "../table.js";
import { GAMES, HOW_TO_PLAY } from "../words.js";
import { leaveWayBack, tellOfConnection } from "./notices.js";
import { hasMouse, isBusy } from "./page.js";
import { reloadOnceUnlocked } from "./unlocking.js";
import { Voice } from "./voice.jsx";
import "./room.css";

/** @import { Stage } from "../table.js" */

/** A tap meant for the board must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 600;

/** @type {Record<string, string>} */
const CLOSED_TITLES = {
  removed: t("You are no longer at this table"),
  locked: t("This table is locked"),
  not_found: t("This table has gone"),
};

/**
 * At each new stage the focus goes to its `data-landing`, and dialogs close unless `stays` has their id.
 * @param {preact.RenderableProps<{stage: Stage, quiet?: boolean, stays?: (id: string) => boolean}>} props
 */
export function Room({ stage, quiet, stays, children }) {
  const last = useRef(/** @type {Stage | null} */ (null));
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
    const landing = /** @type {HTMLElement | null} */ (document.querySelector("[data-landing]"));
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

/** @param {Stage} stage */
export const isInside = (stage) => ["lobby", "round", "results"].includes(stage);

/** The game in sight, or else that of the next round. */
const gameOnShow = () => (table.stage === "round" && table.round?.rules.game) || table.view.settings.game;

/** @param {preact.RenderableProps<{}>} props */
export const Title = ({ children }) => (
  <h1 class="table-title">
    <span id="game-name">{GAMES[gameOnShow()].name}</span> <small id="round-name">{children}</small>
  </h1>
);

/** @param {preact.RenderableProps<{}>} props More ways to go on. */
export function Closed({ children }) {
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

/** @param {preact.RenderableProps<{}>} props */
export const Help = ({ children }) => (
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
