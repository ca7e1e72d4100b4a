// The link that brings friends to the table.

import { t } from "../../i18n/messages.js";
import { copyText } from "../../ui/clipboard.js";
import { find } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { part } from "./parts.js";

/** @import { Actions } from "./actions.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table @returns {Actions} */
export function bindInvitation(table) {
  const link = find("#invitation-link", HTMLInputElement);
  const qrButton = part("qr-button");
  link.addEventListener("click", () => link.select());
  part("share").hidden = !navigator.share;
  table.on("company", () => {
    part("invitation-locked").hidden = !table.view.locked;
  });

  const copy = async () => {
    toast((await copyText(link)) ? t("Link copied.") : t("Copy the selected link."));
  };
  return {
    "copy-link": copy,
    share: () =>
      navigator
        .share({ title: document.title, url: link.value })
        .catch((error) => (error.name === "AbortError" ? undefined : copy())),
    qr: () => {
      qrButton.ariaExpanded = String(qrButton.ariaExpanded !== "true");
    },
  };
}
