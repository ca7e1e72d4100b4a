// The set phrases, which take the place of the chat's field where there is no free chat.

import { boot } from "../../boot.js";
import { t } from "../../i18n/messages.js";
import { element } from "../../ui/dom.js";
import { part } from "./parts.js";

/** @import { Sent } from "../../protocol.js" */
/** @import { Table } from "./table.js" */
/** @typedef {Sent<"phrase">["key"]} Phrase */

/** @type {[Phrase, string][]} */
const PHRASES = [
  ["hello", t("Hello!")],
  ["good_luck", t("Good luck!")],
  ["well_played", t("Well played!")],
  ["so_close", t("So close!")],
  ["thanks", t("Thanks!")],
  ["bye", t("Bye!")],
];

/** @param {Table} table */
export function bindPhrases({ view, client }) {
  if (view.way.free_chat && boot.free_chat !== false) return;
  const buttons = PHRASES.map(([key, label]) => {
    const onclick = () => client.command({ type: "phrase", key });
    return element("button", { type: "button", class: "button small", onclick }, label);
  });
  part("chat-form").hidden = true;
  part("chat-form").after(element("div", { class: "chat-phrases" }, ...buttons));
}
