import { element } from "../components/dom";
import { toast } from "../components/toast";
import { keep, recall } from "../device/owner";
import { t } from "../i18n/messages";
import { reasonOf, request } from "../server/api";
import { boot } from "../server/boot";
import type { NoticesAnswer } from "../server/protocol";

let dismiss = () => {};

/**
 * What an admin has done, and why. Each comes back until it is answered. They come one at a time, so that they
 * never bury a board. With no connection, they wait for a later page.
 */
export const showNotices = () => request("GET", "/api/notices").then(showFirst, reasonOf);

function showFirst({ notices }: NoticesAnswer) {
  dismiss();
  if (!notices.length) return;
  const { text, ...notice } = notices[0];
  const onClick = () => request("POST", "/api/notices/seen", notice).then(showNotices, reasonOf);
  dismiss = toast(text, { action: { label: t("Got it"), onClick }, sticky: true });
}

/** `until` is on this device's clock. */
type Whereabouts = { code: string; inRound: boolean; until: number };

/** The way back to a table. During a round it takes the place of "Play with friends". Between rounds it is offered once. */
export function offerTable() {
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
    toast(t("Your table is still open."), { action: { label, onClick: () => location.assign(href) } });
  }
}

/** The device may have been lying idle, so this stays until the next tap. The account's pages say it themselves. */
export function offerSignIn() {
  if (!boot.was_signed_out || location.pathname.startsWith("/account")) return;
  const action = { label: t("Sign in"), onClick: () => location.assign("/account") };
  const dismiss = toast(t("You were signed out. Sign in to get back to your games."), {
    action,
    sticky: true,
  });
  addEventListener("click", dismiss, { once: true });
}
