// The line that says where this person stands in the round, and the ways to end it.

import { useEffect } from "preact/hooks";
import { Button } from "../../../components/buttons";
import { confirmed } from "../../../components/dialog";
import { playSound } from "../../../components/sound";
import { t } from "../../../i18n/messages";
import type { Turn } from "../../../server/protocol";
import { announce } from "../room/page";
import { session, table } from "../table";
import { TurnClock } from "./clocks";

export type Status = [headline: string, detail?: string];
type Props = { status: Status; turn?: Turn | null };

const ENDINGS = {
  won: t("You cleared it!"),
  lost: t("Out of moves"),
  gave_up: t("You have finished"),
  timed_out: t("Time is up"),
};
export const YOUR_TURN = t("Your turn");

export const isLive = () => table.inPlay && table.state === "playing";
const giveUp = () => session.act({ type: "give_up" });

/** @param meanwhile What to say to someone who has finished first. */
export function ownStatus(meanwhile: () => string): Status {
  const { inPlay, state, stuck } = table;
  if (!inPlay) return [state === "won" ? ENDINGS.won : t("The round is over")];
  if (state && state !== "playing") return [ENDINGS[state], meanwhile()];
  return stuck ? [t("Nothing more can score"), t("You have seen the whole stock.")] : [""];
}

export function StatusLine({ status: [headline, detail], turn, children }: preact.RenderableProps<Props>) {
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
        <Button id="finish" look="small primary" label={t("Finish")} onClick={giveUp} />
      )}
      {children}
    </div>
  );
}

/** `outcome` says what giving up leads to. */
export function GiveUp({ outcome }: { outcome: string }) {
  const ask = async () => (await confirmed(t("Give up this round?"), outcome, t("Give up"))) && giveUp();
  const early = table.round?.phase === "countdown";
  return isLive() && <Button id="give-up" icon="flag" label={t("Give up")} disabled={early} onClick={ask} />;
}
