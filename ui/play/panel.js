// The score, the clock and the deal's number.

import { formatTime } from "../components/clock.js";
import { find, hide, write } from "../components/dom.js";
import { unlessHeld } from "../components/frames.js";
import { pointsInWords, showsPoints } from "../components/game/points.js";
import { onPreferences } from "../device/preferences.js";
import { t } from "../i18n/messages.js";

/** @import { SoloGame } from "./game.js" */

const TICK_MS = 250;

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
    const kind = daily ? t("Daily deal") : deal ? t("Custom") : t("Secret");
    write("#deal-name", typeof deal === "number" ? t("#{number}", { number: String(deal) }) : kind);
    find("#house-badge", HTMLElement).hidden = !Object.keys(rules.house).length;
  });
}
