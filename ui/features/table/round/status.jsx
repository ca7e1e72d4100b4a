// The line that says where this person stands in the round, and the ways to end it.

import { useEffect } from "preact/hooks";
import { confirmed } from "../../../components/dialog.jsx";
import { playSound } from "../../../components/sound.js";
import { t } from "../../../i18n/messages.js";
import { Button } from "../controls.jsx";
import { announce } from "../room/voice.jsx";
import { session, table } from "../table.js";
import { TurnClock } from "./clocks.jsx";

/** @import { Turn } from "../../../server/protocol.js" */
/** @typedef {[headline: string, detail?: string]} Status */

export const ENDINGS = {
  won: t("You cleared it!"),
  lost: t("Out of moves"),
  gave_up: t("You have finished"),
  timed_out: t("Time is up"),
};
export const YOUR_TURN = t("Your turn");

export const isLive = () => table.inPlay && table.state === "playing";
const giveUp = () => session.act({ type: "give_up" });

/** @param {() => string} meanwhile What to say to someone who has finished first. @returns {Status} */
export function ownStatus(meanwhile) {
  const { inPlay, state, stuck } = table;
  if (!inPlay) return [state === "won" ? ENDINGS.won : t("The round is over")];
  if (state && state !== "playing") return [ENDINGS[state], meanwhile()];
  return stuck ? [t("Nothing more can score"), t("You have seen the whole stock.")] : [""];
}

/** @param {preact.RenderableProps<{status: Status, turn?: Turn | null}>} props */
export function StatusLine({ status: [headline, detail], turn, children }) {
  const { stuck, isPlayer, isHost } = table;
  const news = isLive() && stuck ? detail : "";
  useEffect(() => {
    for (const text of [headline, news]) if (headline && text) announce(text);
  }, [headline, news]);
  useEffect(() => void (headline === YOUR_TURN && playSound("turn")), [headline]);
  if (!headline) return null;
  const look = headline === YOUR_TURN ? "round-status is-urgent" : "round-status";
  return (
    <div class={look} id="status" data-colour={turn && table.member(turn.member).colour}>
      <p class="round-words">
        <b id="status-headline">{headline}</b> <TurnClock turn={turn} />{" "}
        <small id="status-detail">{detail}</small>
      </p>
      {isLive() && stuck && (isPlayer || isHost) && (
        <Button id="finish" class="button small primary" label={t("Finish")} onClick={giveUp} />
      )}
      {children}
    </div>
  );
}

/** @param {{outcome: string}} props What giving up leads to. */
export function GiveUp({ outcome }) {
  const ask = async () => (await confirmed(t("Give up this round?"), outcome, t("Give up"))) && giveUp();
  const early = table.round?.phase === "countdown";
  return isLive() && <Button id="give-up" icon="flag" label={t("Give up")} disabled={early} onClick={ask} />;
}
