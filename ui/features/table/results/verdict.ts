// Who won a round, and how, in words.

import { formatTime } from "../../../components/clock";
import { t, tn } from "../../../i18n/messages";
import type { Recap, Round, Standing } from "../../../server/protocol";
import { table } from "../table";

const TOGETHER_TITLES = {
  playing: "",
  won: t("Cleared together!"),
  lost: t("Out of moves"),
  gave_up: t("The round was given up"),
  timed_out: t("Time is up"),
};

export function verdict({ mode, goal }: Round, { standings }: Recap) {
  const [best, second] = standings;
  const winners = standings.filter(({ place }) => place === 1);
  const among = winners.some(({ member }) => member === table.view.you);
  const cleared = { summary: feat(best, goal, false), won: best.state === "won" };
  if (mode === "together") return { title: TOGETHER_TITLES[best.state], ...cleared };
  if (!table.view.way.hosted && !second)
    return { title: cleared.won ? t("You cleared it!") : t("The round is over"), ...cleared };
  if (!table.view.way.hosted && !best.removed && !best.score && second.removed) {
    const title = among ? t("You win!") : t("{name} wins", { name: best.name });
    return { title, summary: t("Whoever leaves a race comes last."), won: among };
  }
  if (best.removed || (!best.score && standings.some(({ score }) => score)))
    return { title: t("Nobody wins"), summary: t("A removed player’s score does not count."), won: false };
  const summary = feat(best, goal, winners.length === 1 && second?.score === best.score);
  if (!best.score) return { title: t("Nobody scored"), summary, won: false };
  const names = winners.map(({ name }) => name);
  if (names.length > 1) return { title: t("{names} tie", { names }), summary, won: among };
  return { title: among ? t("You win!") : t("{name} wins", { name: names[0] }), summary, won: among };
}

/** @param sooner Whether time broke a tie. */
function feat({ score, ms }: Standing, goal: number, sooner: boolean) {
  const values = { score, goal, time: formatTime(ms) };
  if (!score) return t("No card was cleared.");
  if (score < goal) {
    return sooner
      ? t("{score} of {goal} in {time}, and got there first.", values)
      : t("{score} of {goal} in {time}.", values);
  }
  if (!sooner) return tn("All {count} card in {time}.", "All {count} cards in {time}.", goal, values);
  return tn(
    "All {count} card in {time}, and got there first.",
    "All {count} cards in {time}, and got there first.",
    goal,
    values,
  );
}
