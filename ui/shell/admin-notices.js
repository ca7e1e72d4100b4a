// Tells the player what an admin has done, and why. Each notice comes back until they have answered it.

import { toast } from "../components/toast.js";
import { t } from "../i18n/messages.js";
import { request } from "../server/api.js";

let dismiss = () => {};

/** One at a time, so that they never bury a board. */
export async function show() {
  /** @type {{notices: {id: string, undone: boolean, text: string}[]}} */
  const { notices } = await request("GET", "/api/notices");
  dismiss();
  if (!notices.length) return;
  const { text, ...notice } = notices[0];
  const run = () =>
    request("POST", "/api/notices/seen", notice)
      .then(show)
      .catch(() => {});
  dismiss = toast(text, { action: { label: t("Got it"), run }, sticky: true });
}
