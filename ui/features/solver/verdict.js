// The solver's answer in words.

import { t, tn } from "../../i18n/messages.js";
import { percent } from "../../i18n/numbers.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Choices } from "./choices.jsx" */
/**
 * @typedef {object} Found
 * @property {"winnable" | "unwinnable" | "unknown" | "depends"} verdict
 * @property {string[]} moves
 * @property {number} score
 * @property {number} goal
 * @property {number} points
 * @property {number | null} taken
 * @property {boolean | null} reached
 * @property {number | null} chance Null with every card known.
 * @property {boolean | null} exact
 * @property {string | null} reason
 * @typedef {Position & Found} Answer
 */

/** The heading, and the sentences under it. @param {Answer} answer @param {Choices} asked */
export function verdictOf(answer, asked) {
  const word = answer.chance !== null ? advice : isForPrize(asked.question) ? prize : win;
  return word(answer, asked).filter((words) => words !== false);
}

/** Points and cards of a rank can be had without a win. @param {string} question */
export const isForPrize = (question) => question === "points" || question === "rank";

/** Whether the news is good or bad, as a verdict. @param {Answer} answer @param {Choices} asked */
export function kindOf({ verdict, chance, reached }, { question }) {
  if (chance !== null || verdict === "unknown" || !isForPrize(question)) return verdict;
  return reached === false ? "unwinnable" : "winnable";
}

/** @param {Answer} answer @param {Choices} asked */
function advice({ verdict, chance, exact }, { question }) {
  const note = question !== "win" && t("Until every card is known, these moves play for a win.");
  if (verdict === "winnable") return [t("Can be won"), t("You can win however the unknown cards lie."), note];
  if (verdict === "unwinnable") return [t("Cannot be won"), t("No order of the unknown cards wins.")];
  // Only a certainty is shown as none or all.
  const share = { chance: percent(Math.min(0.99, Math.max(0.01, chance ?? 0))) };
  return exact
    ? [t("{chance} chance to win", share), t("Worked out over every order of the unknown cards."), note]
    : [t("About {chance} to win", share), t("Estimated from a sample of the unknown cards."), note];
}

/** @param {Answer} answer @param {Choices} asked */
function prize({ verdict, moves, points, taken, reached }, { question, rank, need }) {
  /** @param {number} count */
  const amount = (count) =>
    question === "points"
      ? tn("{count} point", "{count} points", count)
      : tn("{count} card of rank {rank}", "{count} cards of rank {rank}", count, { rank });
  const most = amount(question === "points" ? points : (taken ?? 0));
  const length = tn("It takes {count} move.", "It takes {count} moves.", moves.length);
  if (verdict === "unknown")
    return [most, t("The search reached its limit before it could be sure."), length];
  if (!need) return [most, t("That is the most, counting what has gone already."), length];
  if (!reached) return [t("Out of reach"), t("The most is {amount}.", { amount: most }), length];
  return [
    amount(need),
    tn("The shortest way takes {count} move.", "The shortest way takes {count} moves.", moves.length),
  ];
}

/** @param {Answer} answer @param {Choices} asked */
function win({ verdict, moves, score, goal, reason }, { question }) {
  const best = question === "best" && t("The best score is {score} of {goal}.", { score, goal });
  const length = tn("This win takes {count} move.", "This win takes {count} moves.", moves.length);
  if (verdict === "winnable") {
    if (question !== "shortest") return [t("Can be won"), best, length];
    return [
      t("Can be won"),
      tn("The shortest win takes {count} move.", "The shortest win takes {count} moves.", moves.length),
    ];
  }
  if (verdict === "unknown") {
    if (score === goal) return [t("Can be won"), length, t("The search could not rule out a shorter one.")];
    const soFar = moves.length > 0 && t("The best that it found is {score} of {goal}.", { score, goal });
    return [t("Not known"), t("The search reached its limit before it could be sure."), soFar];
  }
  return [t("Cannot be won"), reason ?? t("No order of moves wins."), best];
}
