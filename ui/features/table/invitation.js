// The link that brings friends to the table.

import { bindLinkField } from "../../components/link-field.js";
import { part } from "./parts.js";

/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Actions} */
export function bindInvitation(table) {
  const qrButton = part("qr-button");
  bindLinkField("invitation-link");
  table.on("company", () => {
    part("invitation-locked").hidden = !table.view.locked;
  });
  return {
    qr: () => {
      qrButton.ariaExpanded = String(qrButton.ariaExpanded !== "true");
    },
  };
}
