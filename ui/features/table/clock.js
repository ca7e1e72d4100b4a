// A round's clocks: the countdown, the time limit, and the turn in Together.

import { formatTime } from "../../components/clock.js";
import { hide, set, write } from "../../components/dom.js";
import { unlessHeld } from "../../components/frames.js";
import { playSound } from "../../components/sound.js";
import { t, tn } from "../../i18n/messages.js";
import { announce, part } from "./parts.js";
import { houseInWords, MODES } from "./words.js";

/** @import { Round } from "../../server/protocol.js" */
/** @import { Table } from "./table.js" */

const TICK_MS = 200;
const HURRY_SECONDS = 30;
const SPOKEN_SECONDS = [60, 30, 10];

/** @param {Table} table */
export function bindClock(table) {
  const [clock, countdown, status] = [part("clock"), part("countdown"), part("status")];
  const secondsTo = (/** @type {number} */ time) =>
    Math.max(0, Math.ceil((time - table.client.now()) / 1000));
  let shown = "";
  let turn = { until: 0, length: 1 };

  /** @param {Round} round */
  const showCountdown = ({ starts_at, mode, rules, number }) => {
    const count = Math.max(1, secondsTo(starts_at));
    if (shown === `count ${count}`) return;
    if (!shown.startsWith("count")) {
      announce(
        tn("Round {number} begins in {count} second.", "Round {number} begins in {count} seconds.", count, {
          number,
        }),
      );
    }
    shown = `count ${count}`;
    const house = Object.keys(rules.house).length ? houseInWords(rules.house) : "";
    write("#countdown-number", count);
    write("#countdown-words", [rules.name, MODES[mode].name, house].filter(Boolean).join(" · "));
    playSound("select");
  };

  /** @param {Round} round */
  const showTime = ({ starts_at, ends_at, phase }) => {
    const elapsed = phase === "countdown" ? 0 : Math.max(0, table.client.now() - starts_at);
    const left = ends_at === null ? null : Math.max(0, Math.ceil((ends_at - starts_at - elapsed) / 1000));
    write("#clock", formatTime(left === null ? elapsed : left * 1000));
    set(clock, "aria-label", left === null ? t("Time played") : t("Time left"));
    clock.classList.toggle("is-urgent", left !== null && left <= HURRY_SECONDS);
    if (phase === "countdown" || shown === `left ${left}`) return;
    if (shown.startsWith("count")) {
      announce(t("Go!"));
      playSound("turn");
    } else if (left !== null && SPOKEN_SECONDS.includes(left)) {
      announce(tn("{count} second left.", "{count} seconds left.", left));
    }
    shown = `left ${left}`;
  };

  const showTurn = () => {
    const now = table.client.board?.turn;
    const timed = now && !now.covered && !table.member(now.member).bot;
    if (timed && now.until !== turn.until) turn = { until: now.until, length: secondsTo(now.until) || 1 };
    const share = timed ? Math.max(0, (now.until - table.client.now()) / 1000 / turn.length) : 0;
    status.style.setProperty("--turn-left", share.toFixed(3));
    write("#turn-clock", timed ? formatTime(secondsTo(now.until) * 1000) : "");
  };

  const tick = () => {
    const round = table.stage === "round" ? table.round : null;
    hide(clock, !round);
    hide(countdown, round?.phase !== "countdown");
    if (!round) return;
    showTurn();
    if (round.phase === "countdown") showCountdown(round);
    if (round.phase !== "ended") showTime(round);
  };
  table.on("change", tick);
  setInterval(() => unlessHeld(tick), TICK_MS);
}
