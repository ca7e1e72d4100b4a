// What the host's page and the big screen share.

import { effect, useComputed } from "@preact/signals";
import { formatTime } from "../../components/clock";
import { toast } from "../../components/toast";
import { t, tParts } from "../../i18n/messages";
import { boot } from "../../server/boot";
import { HURRY_SECONDS } from "../table/round/clocks";
import { secondsTo, session, table } from "../table/table";
import { awaited, planInWords, roundInWords } from "./event";

/** @param props The headline before the first round. */
export const Headline = ({ title }: { title: string }) => (
  <div>
    <h1 id="headline">{roundInWords() || title}</h1>
    <p class="muted" id="detail">
      {table.round ? awaited() : planInWords()}
    </p>
  </div>
);

export function EventClock() {
  const isCounting = () => table.round?.phase === "countdown";
  const left = useComputed(() => secondsTo(table.round?.[isCounting() ? "starts_at" : "ends_at"] ?? 0)).value;
  const look = !isCounting() && left <= HURRY_SECONDS ? "event-clock is-urgent" : "event-clock";
  return (
    <p class={look} id="clock" role="timer" aria-label={t("Time left")}>
      {isCounting() ? Math.max(1, left) : formatTime(left * 1000)}
    </p>
  );
}

/** The two ways in: the code with the address to type it at, and the link as a QR code. */
export function HowToJoin() {
  const { url, qr_code } = boot.invitation;
  const address = <code>{url.slice(url.indexOf("://") + 3, url.lastIndexOf("/"))}</code>;
  return (
    <div class="event-way-in">
      <div>
        <p>{tParts("Go to {address} and type this code", { address })}</p>
        <p class="event-code" dir="ltr">
          <code>{session.code.slice(0, 3)}</code>
          <code>{session.code.slice(3)}</code>
        </p>
      </div>
      <img src={qr_code} width="148" height="148" alt={t("QR code of the link")} />
    </div>
  );
}

effect(() => {
  const notice = table.closed?.reason ?? (session.status.value === "reconnecting" && t("Reconnecting…"));
  if (notice) return toast(notice, { sticky: true });
});
