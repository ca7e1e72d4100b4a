import { element, find, icon } from "../components/dom";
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

/** The way back to a table. During a round it takes the place of Race. Between rounds it is offered once, or on Today. */
export function offerTable() {
  const table: Whereabouts | null = recall("table");
  if (document.body.matches(".table-page") || !table || table.until < Date.now()) return;
  const [href, label] = [`/t/${table.code}`, t("Back to your table")];
  const row = document.querySelector("#open-table");
  if (row) {
    row.setAttribute("href", href);
    row.closest("li")?.removeAttribute("hidden");
  } else if (table.inRound) {
    const race = find('.site-links [data-link="race"]', HTMLElement);
    // Translators: short for "Back to your table".
    const link = element(
      "a",
      { class: "way-back", href, "aria-label": label },
      icon("users"),
      t("Your table"),
    );
    race.replaceWith(link);
    setTimeout(() => link.replaceWith(race), table.until - Date.now());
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
