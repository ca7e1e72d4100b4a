// A first game teaches itself, in a line beside the board. On a game's first deal, it leads all the way to a win.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/buttons";
import { InlineCard } from "../components/cards/text";
import { DEVICE, GUEST, keep, owner, recall } from "../device/owner";
import { rankOf } from "../engine/cards";
import { isSameHouse } from "../engine/house";
import { slotsOf } from "../engine/position";
import { advice } from "../features/coach/coach";
import { t, tParts } from "../i18n/messages";
import { isEmbedded } from "../server/boot";
import type { Rules } from "../server/protocol";
import { cards, type Game, playing, session, shown } from "./game";
import { FIRST_DEALS, type LessonStep, stepOfTheRules, stepToWin } from "./lesson-steps";

/** How many moves had been made when it began, or null while there is no lesson. */
const from = signal<number | null>(null);
session.subscribe(() => {
  // A frame could not remember that it was seen, so there it waits to be asked for.
  from.value = owner === GUEST && !isEmbedded && !recall("lesson", DEVICE) ? 0 : null;
});

const isOver = ({ board }: Game) => board.state !== "playing" || board.stuck;

/** `wins` if the step is one of a known win. */
export const lessonStep = computed<(LessonStep & { wins?: true }) | null>(() => {
  const game = shown.value;
  if (from.value === null || !game || game.run || game.round.ranked || isOver(game)) return null;
  const { round, board, position } = game;
  const lesson = FIRST_DEALS[round.rules.game];
  const history = board.history ?? [];
  const isFirstDeal = lesson && round.deal === lesson.deal && isSameHouse(round.rules.house, {});
  const step = isFirstDeal && stepToWin(round, lesson, history);
  return step ? { ...step, wins: true } : stepOfTheRules(position, history.slice(from.value));
});

export function beginLesson() {
  from.value = playing().board.moves;
}

function end() {
  if (document.activeElement?.closest("#lesson")) cards.focus();
  from.value = null;
  keep("lesson", true, DEVICE);
}

export function Lesson(game: Game) {
  const step = lessonStep.value;
  // While the coach speaks, its marks must be the only ones.
  const marked = step?.move && !advice.value ? slotsOf(game.position, step.move) : [];
  useLayoutEffect(() => {
    cards.mark("lesson", marked);
    if (from.value !== null && isOver(game)) end();
    if (step && !step.move) keep("lesson", true, DEVICE);
    return () => cards.mark("lesson", []);
  });
  return (
    step && (
      <section class="play-lesson" id="lesson" aria-label={t("Lesson")}>
        <p role="status">{inWords(step, game.round.rules)}</p>
        <Button look="small quiet" label={step.move ? t("Skip") : t("Got it")} onClick={end} />
      </section>
    )
  );
}

function inWords({ kind, move = "" }: LessonStep, { open_stock, clear_all }: Rules) {
  const codes = move.split("+");
  const [first, second] = codes.map((code) => <InlineCard code={code} />);
  const pair = () => ({ first, second, one: rankOf(codes[0]), other: rankOf(codes[1]) });
  switch (kind) {
    case "first_pair":
      return tParts("<b>Pair cards that add up to 13.</b> Tap {first} and {second} ({one}+{other}).", pair());
    case "pair":
      return clear_all
        ? tParts("<b>Clear all 52 cards to win.</b> Tap {first} and {second} ({one}+{other}).", pair())
        : tParts("<b>Clear the pyramid to win.</b> Tap {first} and {second} ({one}+{other}).", pair());
    case "king":
      return tParts("<b>A king is 13 by itself.</b> Tap {card} to take it.", { card: first });
    case "draw":
      return open_stock
        ? tParts("<b>No pair shows yet.</b> Tap Draw, between the piles.")
        : tParts("<b>No pair shows yet.</b> Tap the face-down pile to draw.");
    case "wait":
      return tParts("<b>Not every pair has to be taken.</b> Tap the marked pile to go on.");
    case "redeal":
      return tParts("<b>The stock is empty.</b> Tap its place to turn the waste over.");
    case "goal":
      return clear_all
        ? tParts("<b>Clear all 52 cards to win.</b> Stuck? Try Hint or Undo.")
        : tParts("<b>Clear the pyramid to win.</b> Stuck? Try Hint or Undo.");
  }
}
