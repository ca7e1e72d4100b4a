// Tells the player what an admin has done, and why. Each notice comes back until they have answered it.

import { toast } from "../components/toast";
import { t } from "../i18n/messages";
import { reasonOf, request } from "../server/api";

let dismiss = () => {};

/** One at a time, so that they never bury a board. With no connection, they wait for a later page. */
export const showNotices = () => request("GET", "/api/notices").then(showFirst, reasonOf);

function showFirst({ notices }: { notices: { id: string; undone: boolean; text: string }[] }) {
  dismiss();
  if (!notices.length) return;
  const { text, ...notice } = notices[0];
  const run = () => request("POST", "/api/notices/seen", notice).then(showNotices, reasonOf);
  dismiss = toast(text, { action: { label: t("Got it"), run }, sticky: true });
}
