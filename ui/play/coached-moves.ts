// A move that the coach or the lesson is showing is marked as theirs in the log, so that it is not scored.

import { advice, coachMove } from "../features/coach/coach";
import { noteHelp, onDevice, playing, session, shown } from "./game";
import { lessonStep } from "./lesson";
import { hasPair } from "./lesson-steps";

const spelled = (move: string | null | undefined) => move?.split("+").sort().join("+");

/** The lesson's first pair is free. Following its win any further counts as help. */
function claim(move: string) {
  const { last, history = [] } = playing().board;
  if (last !== shown.peek()?.board.last) return false;
  if (advice.peek()) return spelled(move) === spelled(coachMove.peek());
  const step = lessonStep.peek();
  if (spelled(move) !== spelled(step?.move)) return false;
  if (!hasPair(history)) return true;
  if (step?.wins) noteHelp();
  return Boolean(step?.wins);
}

export const markCoachedMoves = () =>
  session.subscribe(() => {
    const game = onDevice();
    if (game) game.isCoachs = claim;
  });
