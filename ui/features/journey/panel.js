// What lies around the board: the goal and the progress, the tools, and the dialog that explains the level.

import { element, find, hide, write } from "../../components/dom.js";
import { goalInWords } from "../../components/game/goals.js";
import { pointsInWords } from "../../components/game/points.js";
import { locale, t, tn, tParts } from "../../i18n/messages.js";
import { levelAfter } from "./levels.js";
import { adviceOf } from "./map.js";

/** @import { Attempt } from "./attempt.js" */

/** @param {string} action */
const control = (action) => find(`:is(#tools, #about) [data-action="${action}"]`, HTMLButtonElement);

/** What stays the same all through a try. @param {Attempt} attempt */
export function introduce({ level, setup: { rules } }) {
  const goal = goalInWords(level?.goal ?? null);
  const [name, wayOut] = !level
    ? [t("{game} run", { game: rules.name }), `/play/${rules.game}`]
    : level.chapter
      ? [t("Level {number}", { number: level.id }), "/journey"]
      : [t("Daily challenge"), `/daily?day=${level.id}`];
  document.title = t("{page} · Khufu", { page: name });
  write("#run-title", name);
  write("#way-out span", name);
  find("#way-out", HTMLAnchorElement).href = wayOut;
  write("#goal", goal);

  write("#about-title", goal);
  write("#about-game", rules.name);
  find("#about-rules", HTMLAnchorElement).href = `/rules/${rules.game}`;
  for (const line of document.querySelectorAll("#about [data-game]"))
    hide(line, line.getAttribute("data-game") !== rules.game);
  for (const line of document.querySelectorAll("#about [data-rule]"))
    hide(line, !rules.house[line.getAttribute("data-rule") ?? ""]);
  write("#about-advice", level?.chapter ? adviceOf(level.chapter) : "");
  write("#about-par", tn("Do it within {count} move", "Do it within {count} moves", level?.par ?? 0));
  hide(find("#about-advice", HTMLElement), !level?.chapter);
  hide(find("#about-points", HTMLElement), Boolean(level && level.goal.kind !== "points"));
  hide(find("#about-deals", HTMLElement), level?.allowance === 1);
  hide(find("#about-stars", HTMLElement), !level);
  hide(control("proof"), !level);
  hide(control("next-level"), !levelAfter(level));
  hide(control("leave-board"), level?.allowance === 1);
}

/** @param {Attempt} attempt */
export function showProgress({ run, level, best, ended, moves }) {
  const goal = level?.goal;
  find("#progress", HTMLElement).replaceChildren(...progressInWords(run.progress, goal));
  const share = goal ? run.progress / goal.need : best && run.points / best;
  find(".run-goal", HTMLElement).style.setProperty("--progress", String(Math.min(1, share)));
  // Translators: par is the most moves that earn a star.
  const aside = level
    ? tn("{count} move, par {par}", "{count} moves, par {par}", run.moves, { par: level.par })
    : best && t("Best: {points}", { points: best });
  write("#run-figures", aside || "");
  const spare = tn("{count} spare deal", "{count} spare deals", run.dealsLeft);
  write("#spare-deals", level?.allowance === 1 ? "" : spare);
  control("undo").disabled = ended || !moves.length;
  control("hint").disabled = ended || !run.canMove;
  control("leave-board").disabled = ended || Boolean(level && !run.canDeal);
}

/** @param {number} progress @param {import("../../engine/run.js").Goal | undefined} goal */
function progressInWords(progress, goal) {
  if (!goal) return pointsInWords(progress);
  if (goal.kind === "moves") return tParts("Moves left: <b>{count}</b>", { count: goal.need - progress });
  return tParts("{score} of {goal}", {
    score: element("b", {}, progress.toLocaleString(locale)),
    goal: goal.need,
  });
}
