// The page of an event's host.

import "../../shell/shell.js";
import "../table/table.css";
import "../table/table-lobby.css";
import "../table/table-chat.css";
import "./event.css";
import "./event-host.css";
import "../moderation/report.js";
import { confirmed } from "../../components/confirm.js";
import { find, hide } from "../../components/dom.js";
import { bindLinkField } from "../../components/link-field.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { bindActions } from "../table/actions.js";
import { bindChat } from "../table/chat.js";
import { ignoreDoubleTaps } from "../table/double-taps.js";
import { part } from "../table/parts.js";
import { bindPhrases } from "../table/phrases.js";
import { EventTable } from "./event-table.js";
import { bindOverview } from "./overview.js";
import { bindPlan, plan } from "./plan.js";
import { bindPlayers } from "./players.js";

const table = new EventTable(boot.socket, boot.view);
const { client } = table;
const lock = find("[name=locked]", HTMLInputElement);
const chat = find("[name=chat]", HTMLInputElement);

function showControls() {
  const { view, round, event, inPlay, places } = table;
  // A device that has handed the event over is often the one on the wall.
  if (!table.isHost) return location.replace(`/e/${view.code}/projector`);
  const inBreak = round !== null && !inPlay && !event.over;
  part("content").classList.toggle("has-begun", round !== null);
  hide(part("start"), inPlay || event.over);
  part("start").toggleAttribute("disabled", !places.players);
  hide(part("hold"), view.deals_at === null);
  hide(part("end-round"), round?.phase !== "playing");
  hide(part("end-event"), !inBreak);
  hide(part("one-more"), !event.over || event.rounds === boot.most_rounds);
  hide(part("download"), round === null || (inPlay && round.number === 1));
  part("download").classList.toggle("primary", event.over);
  hide(part("chat"), !event.chat);
  if (!table.awaits("lock")) lock.checked = view.locked;
  if (!table.awaits("allow_chat")) chat.checked = event.chat;
}

lock.addEventListener("change", () => client.command({ type: "lock", locked: lock.checked }));
chat.addEventListener("change", () => client.command({ type: "allow_chat", allowed: chat.checked }));
table.onNews(showControls);
bindOverview(table, t("Your event"));
bindLinkField("invitation-link");
bindLinkField("host-link-field");
bindPlan(table);
bindChat(table);
bindPhrases(table);
bindActions(table, {
  ...bindPlayers(table),
  hold: () => client.command({ type: "hold" }),
  "end-event": async () => {
    if (
      await confirmed(
        t("End the event?"),
        t("The scores so far become the final results."),
        t("End the event"),
      )
    )
      plan(table, { rounds: table.round?.number });
  },
  // The keys of a player's page.
  count: () => {},
  help: () => {},
  write: () => part("chat-text").focus(),
});
ignoreDoubleTaps();
table.present();
