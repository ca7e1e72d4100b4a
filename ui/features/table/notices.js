// What the page says of its connection.

import { write } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { t } from "../../i18n/messages.js";
import { reloadOnceUnlocked } from "./unlocking.js";

/** @import { Table } from "./table.js" */

/** @type {Record<string, string>} */
const CLOSED_TITLES = {
  removed: t("You are no longer at this table"),
  locked: t("This table is locked"),
  not_found: t("This table has gone"),
};

/** @param {Table} table */
export function bindNotices(table) {
  const { client } = table;
  /** @type {(() => void) | null} */
  let dismiss = null;
  const lost = () => {
    if (!table.closed) dismiss ??= toast(t("Reconnecting… Your seat is kept."), { sticky: true });
  };
  const settled = () => {
    if (!dismiss) return;
    dismiss();
    dismiss = null;
    if (client.status === "connected") toast(t("Reconnected."));
  };

  client.on("status", ({ status }) => (status === "reconnecting" ? lost() : settled()));
  // A race cannot wait for the heartbeat to notice. The pong shows that the server is still within reach.
  addEventListener("offline", () => {
    lost();
    client.tell({ type: "ping" });
  });
  client.on("pong", settled);
  client.on("view", settled);

  table.on("stage", () => {
    if (!table.closed) return;
    if (table.closed.code === "signed_out") return location.reload();
    write("#closed-title", CLOSED_TITLES[table.closed.code] ?? t("This table cannot be opened"));
    const locked = table.closed.code === "locked";
    write(
      "#closed-reason",
      locked ? t("Ask the host to unlock it. This page lets you in when they do.") : table.closed.reason,
    );
    if (locked) reloadOnceUnlocked(table.view.code);
  });
}
