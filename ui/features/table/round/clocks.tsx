// A round's clocks: the countdown, the time limit, and the turn in Together.

import { useComputed } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { formatTime } from "../../../components/clock";
import { houseInWords } from "../../../components/game/rule-words";
import { playSound } from "../../../components/sound";
import { dotted, t, tn } from "../../../i18n/messages";
import type { Round, Turn } from "../../../server/protocol";
import { announce } from "../room/page";
import { secondsTo, table } from "../table";
import { beginsIn, MODES } from "../words";

export const HURRY_SECONDS = 30;
const SPOKEN_SECONDS = [60, 30, 10];

export function Countdown({ round: { starts_at, mode, rules, number } }: { round: Round }) {
  const count = useComputed(() => Math.max(1, secondsTo(starts_at))).value;
  useEffect(() => announce(beginsIn(number, count)), []);
  useEffect(() => void playSound("select"), [count]);
  const house = Object.keys(rules.house).length && houseInWords(rules.house);
  return (
    <div class="countdown" id="countdown">
      <b id="countdown-number">{count}</b>
      <span id="countdown-words">{dotted(rules.name, MODES[mode].name, house)}</span>
    </div>
  );
}

/** The time left, or else the time played. It stops at the end of the round. */
export function Clock() {
  const last = useRef(0);
  const seconds = useComputed(() => {
    if (!table.round || !table.inPlay) return last.current;
    const { phase, starts_at, ends_at } = table.round;
    const elapsed = phase === "countdown" ? 0 : Math.max(0, table.now - starts_at) / 1000;
    return ends_at === null
      ? Math.floor(elapsed)
      : Math.max(0, Math.ceil((ends_at - starts_at) / 1000 - elapsed));
  }).value;
  last.current = seconds;
  const limited = table.round?.ends_at !== null;
  useEffect(() => {
    if (limited && table.round?.phase === "playing" && SPOKEN_SECONDS.includes(seconds))
      announce(tn("{count} second left.", "{count} seconds left.", seconds));
  }, [seconds]);
  const look = limited && seconds <= HURRY_SECONDS ? "table-clock is-urgent" : "table-clock";
  return (
    <p class={look} id="clock" role="timer" aria-label={limited ? t("Time left") : t("Time played")}>
      {formatTime(seconds * 1000)}
    </p>
  );
}

export function TurnClock({ turn }: { turn?: Turn | null }) {
  const until = turn && !turn.covered && !table.member(turn.member).bot ? turn.until : 0;
  const length = useMemo(() => until && (secondsTo(until) || 1), [until]);
  const share = until && Math.max(0, (until - table.now) / 1000 / length);
  return (
    <>
      <span id="turn-clock" role="timer" aria-label={t("Time left in this turn")}>
        {until > 0 && formatTime(secondsTo(until) * 1000)}
      </span>
      <i class="turn-bar" style={{ transform: `scaleX(${share.toFixed(3)})` }} />
    </>
  );
}
