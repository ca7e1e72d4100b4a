// Shows the way back to a table on whatever page its player has wandered to.

import { element } from "../components/dom";
import { toast } from "../components/toast";
import { keep, recall } from "../device/owner";
import { t } from "../i18n/messages";

/** `until` is on this device's clock. */
type Whereabouts = { code: string; inRound: boolean; until: number };

/** During a round it takes the place of "Play with friends". Between rounds it is offered once. */
export function showWayBack() {
  const newTable = document.querySelector(".site-header [data-new-table]");
  const table: Whereabouts | null = recall("table");
  if (!newTable || !table || table.until < Date.now()) return;
  const [href, label] = [`/t/${table.code}`, t("Back to your table")];
  if (table.inRound) {
    const link = element(
      "a",
      { class: "button primary way-back", href, "aria-label": label },
      element("span", { class: "wide-label" }, label),
      // Translators: short for "Back to your table".
      element("span", { class: "short-label" }, t("Your table")),
    );
    newTable.replaceWith(link);
    setTimeout(() => link.replaceWith(newTable), table.until - Date.now());
  } else {
    keep("table", null);
    toast(t("Your table is still open."), { action: { label, run: () => location.assign(href) } });
  }
}
