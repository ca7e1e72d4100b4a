// The headline and the clock on the host's page and on the big screen.

import { formatTime } from "../../components/clock.js";
import { hide, set, write } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { t } from "../../i18n/messages.js";
import { part } from "../table/parts.js";
import { awaited, planInWords, roundInWords } from "./words.js";

/** @import { EventTable } from "./event-table.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 30;

/** @param {EventTable} table @param {string} title The headline before the first round. */
export function bindOverview(table, title) {
  const clock = part("clock");
  const show = () => {
    const { round, inPlay } = table;
    write("#headline", roundInWords(table) || title);
    write("#detail", round ? awaited(table) : planInWords(table));
    hide(clock, !inPlay);
    if (!round || !inPlay) return;
    const counting = round.phase === "countdown";
    const left = table.secondsTo(counting ? round.starts_at : (round.ends_at ?? 0));
    write("#clock", counting ? Math.max(1, left) : formatTime(left * 1000));
    set(clock, "aria-label", t("Time left"));
    clock.classList.toggle("is-urgent", !counting && left <= HURRY_SECONDS);
  };
  table.onNews(show);
  setInterval(show, TICK_MS);

  let dismiss = () => {};
  table.client.on("status", ({ status }) => {
    dismiss();
    if (status === "reconnecting") dismiss = toast(t("Reconnecting…"), { sticky: true });
  });
  table.client.on("closed", ({ code, reason }) =>
    code === "signed_out" ? location.reload() : toast(reason, { sticky: true }),
  );
}
