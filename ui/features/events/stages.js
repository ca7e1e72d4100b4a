// Which parts of a player's page are in sight. `data-stages` names the stages that show an element.

import { find, hide, write } from "../../components/dom.js";
import { isBusy, part } from "../table/parts.js";
import { gameName, roundInWords } from "./words.js";

/** @import { EventTable } from "./event-table.js" */

/** Where the focus goes. In a round the board takes it. @type {Record<string, string>} */
const LANDINGS = {
  door: "door-name",
  lobby: "between-title",
  results: "between-title",
  closed: "closed-title",
};

/** A latecomer waits in the lobby, and someone who was the host stands at the door. @param {EventTable} table */
function stageOf({ stage, me, round }) {
  if (stage === "closed") return stage;
  if (!me?.seated) return "door";
  return round?.board && stage ? stage : "lobby";
}

/** @param {EventTable} table */
export function bindStages(table) {
  const room = part("room");
  table.on("company", () => {
    if (table.isHost) return location.reload();
    const [from, stage] = [room.dataset.stage, stageOf(table)];
    room.dataset.stage = stage;
    for (const node of document.querySelectorAll("[data-stages]")) {
      const allowed = node.id !== "chat" || table.event.chat;
      hide(node, !allowed || !node.getAttribute("data-stages")?.split(" ").includes(stage));
    }
    hide(part("chat-button"), !table.event.chat);
    room.classList.toggle("is-quiet", !table.event.chat);
    write("#game-name", gameName(table));
    write("#round-name", roundInWords(table));
    find("#rules-link", HTMLAnchorElement).href = `/rules/${table.view.settings.game}`;
    if (stage === from) return;
    for (const dialog of document.querySelectorAll("dialog")) if (from) dialog.close();
    // On a phone, the keyboard would cover the door before it has been read.
    const welcome = from || (stage === "door" && matchMedia("(hover: hover)").matches);
    if (LANDINGS[stage] && welcome && !isBusy())
      queueMicrotask(() => part(LANDINGS[stage]).focus({ preventScroll: true }));
  });
}
