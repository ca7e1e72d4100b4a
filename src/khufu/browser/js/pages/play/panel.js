// The score, the clock, the deal's number and the card counter.

import { t } from "../../i18n/messages.js";
import { onPreferences } from "../../preferences.js";
import { formatTime } from "../../ui/clock.js";
import { find, hide, write } from "../../ui/dom.js";
import { unlessHeld } from "../../ui/frames.js";
import { Counter } from "../../ui/game/counter.js";
import { pointsInWords, showsPoints } from "../../ui/game/points.js";
import { remember } from "../../ui/storage.js";

/** @import { Board } from "../../board/board.js" */
/** @import { SoloGame } from "./game.js" */

const TICK_MS = 250;
const COUNTER_KEY = "khufu.counter";

/** @param {SoloGame} game */
export function bindFigures(game) {
  const points = find("#points", HTMLElement);
  const tick = () => write("#time", formatTime(game.clock.ms));
  setInterval(() => unlessHeld(tick), TICK_MS);
  const showScore = () => {
    const inPoints = showsPoints(game.round.rules);
    hide(find("#cards-taken", HTMLElement), inPoints);
    hide(points, !inPoints);
    write("#score", game.board.score);
    if (inPoints) points.replaceChildren(...pointsInWords(game.board.points));
    tick();
  };
  game.on("change", showScore);
  game.opened.then(() => onPreferences(showScore));
  game.on("deal", () => {
    const { goal, deal, daily, rules } = game.round;
    write("#goal", goal);
    // Translators: kinds of deal that have no number to show.
    const kind = daily ? t("Daily") : deal ? t("Custom") : t("Secret");
    write("#deal-name", typeof deal === "number" ? t("#{number}", { number: String(deal) }) : kind);
    find("#house-badge", HTMLElement).hidden = !Object.keys(rules.house).length;
  });
}

/**
 * Gives the function that opens and closes it. The choice belongs to the device.
 * @param {SoloGame} game @param {Board} board
 */
export function bindCounter(game, board) {
  const host = find("#counter", HTMLElement);
  const counter = new Counter(host);
  const refresh = () => host.hidden || !game.client || counter.show(game.position);
  const setOpen = (/** @type {boolean} */ open) => {
    host.hidden = !open;
    host.parentElement?.classList.toggle("has-counter", open);
    write('[data-action="count"] span', open ? t("Hide the card counter") : t("Show the card counter"));
    refresh();
  };
  setOpen(remember(COUNTER_KEY) === "true");
  game.on("change", refresh);
  return () => {
    setOpen(Boolean(host.hidden));
    remember(COUNTER_KEY, String(!host.hidden));
    board.announce(host.hidden ? t("Counter closed.") : `${t("Counter open.")} ${counter.odds}`);
  };
}
