// The solver's answer in words.

import { lettered } from "../../components/cards/names";
import type { Position } from "../../engine/position";
import { t, tn } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import type { Choices } from "./choices";
import type { Solved } from "./protocol";

export type Answer = Position & Omit<Solved, keyof Position>;

/** The heading, and the sentences under it. */
export function verdictOf(answer: Answer, asked: Choices) {
  const word = answer.chance !== null ? advice : isForPrize(asked.question) ? prize : win;
  return [...word(answer, asked), goneCount(answer)].filter((words) => words !== false);
}

/** Points and cards of a rank can be had without a win. */
export const isForPrize = (question: string) => question === "points" || question === "rank";

/** Whether the news is good or bad, as a verdict. */
export function kindOf({ verdict, chance, reached }: Answer, { question }: Choices) {
  if (chance !== null || verdict === "unknown" || !isForPrize(question)) return verdict;
  return reached === false ? "unwinnable" : "winnable";
}

/** Cards that a position leaves out count as gone, and the answer rests on that. */
function goneCount({ gone_range: [fewest, most] }: Answer) {
  if (fewest < most) return t("Cards taken to have gone: {fewest} to {most}.", { fewest, most });
  return most > 0 && t("Cards taken to have gone: {count}.", { count: most });
}

/** Only a certainty is shown as none or all. */
const shown = (chance: number) => percent(chance % 1 ? Math.min(0.99, Math.max(0.01, chance)) : chance);

/** What the moves play for, where unknown cards keep that from being worked out. */
function aimOf({ question, rank }: Choices) {
  if (question === "best") return t("These moves play for the best score.");
  if (question === "points") return t("These moves play for the most points.");
  if (question === "rank")
    return t("These moves play for the most cards of rank {rank}.", { rank: lettered(rank) });
  return question === "shortest" && t("Until every card is known, these moves play for a win.");
}

function advice({ verdict, chance, chance_range, exact }: Answer, asked: Choices) {
  const note = aimOf(asked);
  if (verdict === "winnable") return [t("Can be won"), t("You can win however the unknown cards lie."), note];
  if (verdict === "unwinnable")
    return [
      t("Cannot be won"),
      t("No order of the unknown cards wins."),
      asked.question !== "shortest" && note,
    ];
  if (chance_range && shown(chance_range[0]) !== shown(chance_range[1])) {
    const range = { lowest: shown(chance_range[0]), highest: shown(chance_range[1]) };
    const why = t("It depends on how many cards you have not counted. Count them for one figure.");
    return [t("{lowest} to {highest} to win", range), why, note];
  }
  const share = { chance: shown(chance ?? 0) };
  return exact
    ? [t("{chance} chance to win", share), t("Worked out over every order of the unknown cards."), note]
    : [t("About {chance} to win", share), t("Estimated from a sample of the unknown cards."), note];
}

function prize({ verdict, moves, points, taken, reached }: Answer, { question, rank, need }: Choices) {
  const amount = (count: number) =>
    question === "points"
      ? tn("{count} point", "{count} points", count)
      : tn("{count} card of rank {rank}", "{count} cards of rank {rank}", count, { rank: lettered(rank) });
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

function win({ verdict, moves, score, goal, reason }: Answer, { question }: Choices) {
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
