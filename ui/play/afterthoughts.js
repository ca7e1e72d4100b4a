// What the server adds to an ending: how a win compares, whether a loss could have been won, and the accuracy.

import { formatTime } from "../components/clock.js";
import { find, hide, write } from "../components/dom.js";
import { preferences } from "../device/preferences.js";
import { isSameHouse } from "../engine/house.js";
import { askSolver, reasonOf } from "../features/coach/ask.js";
import { t } from "../i18n/messages.js";
import { percent } from "../i18n/numbers.js";
import { request } from "../server/api.js";

/** @import { House } from "../server/protocol.js" */
/** @import { SoloGame } from "./game.js" */
/** @typedef {{best_ms: number | null}} Wins */

/** @param {SoloGame} game */
export function bindAfterthoughts(game) {
  /** The ended game that they are about. */
  let ended = "";
  game.on("change", async () => {
    const { round, board, begun } = game;
    const now = begun && round.phase === "ended" && board.state !== "playing" ? String(board.last) : "";
    if (now === ended) return;
    ended = now;
    for (const id of ["#ending-offer", "#ending-record"]) hide(find(id, HTMLElement), true);
    for (const id of ["#ending-best", "#ending-accuracy"]) write(id, "");
    const wanted = () => ended === now;
    // Without the server the ending is whole without them, so a failure is not told.
    if (!now || (await game.stored().catch(reasonOf))) return;
    await (board.state === "won" ? compareWithBest : tellIfWinnable)(game, wanted).catch(reasonOf);
    await tellAccuracy(game, wanted).catch(reasonOf);
  });
}

/** @param {SoloGame} game @param {() => boolean} wanted */
async function compareWithBest({ round: { rules, ranked }, board }, wanted) {
  // Stats leave a daily deal's absences out of its time, and its leaderboard is the mark to beat.
  if (ranked) return;
  /** @type {{alone: {game: string, house: House, won: number, clean: Wins, other: Wins}[]}} */
  const { alone } = await request("GET", "/api/stats");
  const stats = alone.find(({ game, house }) => game === rules.game && isSameHouse(house, rules.house));
  const best = stats?.clean.best_ms ?? stats?.other.best_ms;
  if (!wanted() || !stats || !best) return;
  if (stats.won === 1) write("#ending-best", t("It is your first win at {game}.", { game: rules.name }));
  else if (best === board.ms) hide(find("#ending-record", HTMLElement), false);
  else if (stats.clean.best_ms)
    write("#ending-best", t("Your best without help is {time}.", { time: formatTime(best) }));
  else write("#ending-best", t("Your best is {time}.", { time: formatTime(best) }));
}

/** @param {SoloGame} game @param {() => boolean} wanted */
async function tellIfWinnable(game, wanted) {
  if (game.winnable || game.round.daily) return;
  const answer = await askSolver(`/api/games/${game.code}/outlook`, {}, { wanted });
  if (!answer || answer.state === "unknown") return;
  const hopeless = answer.state === "never_winnable";
  hide(find("#ending-winnable", HTMLElement), hopeless);
  hide(find("#ending-retry", HTMLElement), hopeless);
  hide(find("#ending-offer", HTMLElement), !hopeless);
  hide(find("#ending-offer button", HTMLElement), preferences.deals !== "any");
}

/** @param {SoloGame} game @param {() => boolean} wanted */
async function tellAccuracy({ code }, wanted) {
  const accuracy = (await askSolver(`/api/tables/${code}/rounds/1/accuracy`, {}, { wanted }))?.accuracy;
  if (typeof accuracy === "number")
    write("#ending-accuracy", t("Accuracy {share}", { share: percent(accuracy / 100) }));
}
