// Which parts of the page are in sight. `data-stages` names the stages that show an element,
// and `data-for` the role that sees it.

import { element, find, write } from "../../components/dom.js";
import { t, tParts } from "../../i18n/messages.js";
import { isBusy, nameOf, part } from "./parts.js";
import { gameNamed } from "./setup.js";
import { MODES } from "./words.js";

/** @import { Stage, Table } from "./table.js" */

/** Where the focus goes. In a round the board takes it. @type {Partial<Record<Stage, string>>} */
const LANDINGS = {
  door: "door-name",
  lobby: "lobby-title",
  results: "results-title",
  closed: "closed-title",
};
/** A tap meant for the board must not land on a button that has just appeared under the finger. */
const ARRIVAL_MS = 600;

/** @param {Table} table */
export function bindStages(table) {
  const room = part("room");
  const [invitation, seats] = [part("invitation"), part("seats")];
  const homes = new Map([invitation, seats].map((panel) => [panel, panel.parentElement]));

  /** @param {HTMLElement} panel @param {string} dialogId @param {boolean} inDialog */
  const lodge = (panel, dialogId, inDialog) => {
    const dialog = find(`#${dialogId}`, HTMLDialogElement);
    if (inDialog === (panel.parentElement === dialog)) return;
    dialog.close();
    (inDialog ? dialog : homes.get(panel))?.append(panel);
  };

  table.on("stage", ({ from }) => {
    const stage = table.stage ?? "door";
    room.dataset.stage = stage;
    for (const dialog of document.querySelectorAll("dialog")) {
      // A name half typed is kept, and a round may end behind any dialog that still makes sense.
      const stays = stage === "results" ? dialog.id !== "confirm" : dialog.id === "rename";
      if (from && (!stays || !table.me || table.closed)) dialog.close();
    }
    for (const node of document.querySelectorAll("[data-stages]")) {
      node.toggleAttribute("hidden", !node.getAttribute("data-stages")?.split(" ").includes(stage));
    }
    part("lobby").scrollTop = 0;

    const landing = stage === "lobby" && !table.isHost ? "seats-title" : LANDINGS[stage];
    // On a phone, the keyboard would cover the invitation before it has been read.
    const welcome = from || (stage === "door" && matchMedia("(hover: hover)").matches);
    if (landing && welcome && !isBusy()) queueMicrotask(() => part(landing).focus({ preventScroll: true }));
    if (from !== "round") return;
    room.classList.add("is-arriving");
    setTimeout(() => room.classList.remove("is-arriving"), ARRIVAL_MS);
  });

  table.on("company", () => {
    // The host of a new table needs the invitation first of all. Anyone else can ask for it.
    const inviting = table.stage === "lobby" && table.isHost;
    part("lobby-invite").hidden = !inviting;
    part("invite-button").hidden = inviting || !["lobby", "results"].includes(table.stage ?? "");
    lodge(invitation, "invite", !inviting);
    lodge(seats, "players", table.stage === "round" || !table.view.way.hosted);
    showRoles(table);
    showTitle(table);
    showStart(table);
  });
}

/** @param {Table} table */
function showRoles({ me, isHost, closed, hasSeat: seated }) {
  /** @type {Record<string, unknown>} */
  const roles = { member: me, host: isHost, guest: !isHost, seated, watcher: me && !seated };
  for (const node of document.querySelectorAll("[data-for]")) {
    node.toggleAttribute("hidden", Boolean(closed) || !roles[node.getAttribute("data-for") ?? ""]);
  }
}

/** @param {Table} table */
function showTitle({ stage, round, view }) {
  const playing = stage === "round" ? round : null;
  const game = playing?.rules.game ?? view.settings.game;
  const mode = MODES[playing?.mode ?? view.settings.mode].name;
  write("#game-name", gameNamed(game).name);
  write(
    "#round-name",
    playing && view.way.hosted ? t("{mode} · round {number}", { mode, number: playing.number }) : mode,
  );
  find("#rules-link", HTMLAnchorElement).href = `/rules/${game}`;
}

/** @param {Table} table */
function showStart(table) {
  const { stage, isHost, view, seated } = table;
  const between = stage === "lobby" || stage === "results";
  const start = find("#start", HTMLButtonElement);
  start.hidden = !between || !isHost;
  start.disabled = !seated.length;
  write("#start", stage === "results" ? t("Play Again") : t("Start"));
  const waiting = part("waiting");
  waiting.hidden = !between || isHost;
  const words = view.host
    ? tParts("Waiting for {name} to start", { name: nameOf(table.member(view.host)) })
    : [t("Waiting for a host to start")];
  waiting.replaceChildren(element("span", {}, ...words));
}
