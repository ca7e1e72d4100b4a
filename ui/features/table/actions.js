// What the buttons and keys of the page do. A button names its action with `data-action`, and whom it is
// about with `data-member`.

import { isForTheGame } from "../../board/keyboard.js";
import { confirmed } from "../../components/confirm.js";
import { openDialog } from "../../components/dialog.js";
import { keyOf } from "../../components/keys.js";
import { t } from "../../i18n/messages.js";

/** @import { Table } from "./table.js" */
/** @typedef {Record<string, (member: string) => unknown>} Actions */

/** @type {Record<string, string>} */
const KEYS = { c: "count", m: "write", "?": "help" };

/** @param {Table} table @param {Actions} more Actions of the page's parts. */
export function bindActions(table, more) {
  const { client } = table;
  const inPlay = () => table.isPlayer && client.board?.state === "playing";

  /** @type {Actions} */
  const actions = {
    start: () =>
      table.awaits("start") || client.command({ type: "start", round: (table.round?.number ?? 0) + 1 }),
    sit: () => client.command({ type: "sit", name: table.ownName }),
    stand: async () => {
      const loss = t("You drop out of this round.");
      if (inPlay() && !(await confirmed(t("Give up your seat?"), loss, t("Watch")))) return;
      client.command({ type: "watch", name: table.ownName });
    },
    leave: async () => {
      const loss = inPlay() ? `${t("You drop out of this round.")} ` : "";
      const way = table.view.locked
        ? t("It is locked, so you cannot come back.")
        : t("The link lets you back in.");
      if (!(await confirmed(t("Leave the table?"), loss + way, t("Leave")))) return;
      // At a locked table, the answer is the door closing.
      client.on("closed", () => location.assign("/"));
      if ((await client.command({ type: "leave" })).type === "ack") location.assign("/");
    },
    "give-up": async () => {
      const text =
        table.round?.mode === "together"
          ? t("This ends the round for the whole table.")
          : t("Your score so far still counts, and you can watch the others finish.");
      if (await confirmed(t("Give up this round?"), text, t("Give up"))) client.act({ type: "give_up" });
    },
    "end-round": async () => {
      const round = table.round?.number ?? 0;
      const text = t("Anyone who is still playing stops with the score they have.");
      if (await confirmed(t("End this round for everyone?"), text, t("End round")))
        client.command({ type: "end_round", round });
    },
    finish: () => client.act({ type: "give_up" }),
    follow: (member) => table.follow(member),
    help: () => openDialog("help"),
    ...more,
  };

  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("[data-action]");
    if (button) actions[button.getAttribute("data-action") ?? ""]?.(button.getAttribute("data-member") ?? "");
  });
  document.addEventListener("keydown", (event) => {
    const name = KEYS[keyOf(event)];
    const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
    if (!name || !plain || !table.me || !isForTheGame(event)) return;
    event.preventDefault();
    actions[name]("");
  });
}
