// The set phrases, which take the place of the chat's field where there is no free chat.

import { element } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { part } from "./parts.js";

/** @import { Sent } from "../../server/protocol.js" */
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
