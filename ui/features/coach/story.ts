// A review's verdict in a sentence or two. Mistakes are judged on the cards then seen, and the rest with hindsight.

import { withSuits } from "../../components/cards/text";
import { t, tn, tParts } from "../../i18n/messages";
import type { ReviewAnswer } from "./protocol";

export function story(found: ReviewAnswer) {
  const sentences = [judgement(found), ...(found.other_goal ? [] : hindsight(found))];
  return sentences.filter(Boolean).flatMap((sentence, at) => [at > 0 && " ", sentence]);
}

function judgement(found: ReviewAnswer) {
  const { score, goal, moves, coached, still_winnable, mistakes } = found;
  const number = mistakes[0]?.index + 1;
  if (score === goal) {
    if (number) return tParts("<b>A win,</b> though move {number} put it at risk.", { number });
    return coached.length > moves.length / 2
      ? tParts("<b>A win,</b> led by the coach.")
      : tParts("<b>A win,</b> with no mistake.");
  }
  if (number) return tParts("<b>Move {number} was your biggest mistake.</b>", { number });
  return still_winnable || found.other_goal || found.verdict === "unknown"
    ? t("You made no mistake.")
    : tParts("<b>This loss was luck.</b> You made no mistake on the cards that you had seen.");
}

function hindsight(found: ReviewAnswer) {
  const { score, best_score, goal, verdict, reason, still_winnable, turning_point: point } = found;
  if (score === goal) return [];
  if (point) {
    const number = point.index + 1;
    if (point.index === found.mistakes[0]?.index) return [t("It lost the win.")];
    // A mistake is judged on the cards then seen, so it can come after the win has gone.
    if (point.index < found.mistakes[0]?.index)
      return [t("As the unseen cards lay, the win was already gone after move {number}.", { number })];
    return point.mistake
      ? [t("The win was gone after move {number}.", { number })]
      : [t("The win was gone after move {number}, but that was bad luck.", { number })];
  }
  if (still_winnable)
    return [tParts("<b>It could still be won</b> when the game ended. Step through the moves to see how.")];
  if (verdict === "winnable")
    return [tParts("<b>This deal could be won,</b> but Khufu could not work out which move lost it.")];
  if (verdict === "unknown")
    return [tParts("<b>Not known:</b> Khufu could not work out whether this deal can be won.")];
  const best =
    best_score === score
      ? t("Nobody could have cleared more cards.")
      : tn("The best play clears {count} card.", "The best play clears {count} cards.", best_score);
  return [tParts("<b>This deal never could be won.</b>"), reason && withSuits(reason), best];
}
