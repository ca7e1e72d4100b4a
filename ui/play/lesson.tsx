// A first game teaches itself: a line beside the board that follows whatever the player does.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/buttons";
import { InlineCard } from "../components/cards/text";
import { DEVICE, GUEST, keep, owner, recall } from "../device/owner";
import { rankOf, STOCK } from "../engine/cards";
import { moveOf, type Position, stockMove, takesOf } from "../engine/position";
import { advice } from "../features/coach/coach";
import { t, tParts } from "../i18n/messages";
import { cards, type Game, playing, session } from "./game";

/** How many moves had been made when it began, or null while there is no lesson. */
const from = signal<number | null>(null);
session.subscribe(() => {
  from.value = owner === GUEST && !recall("lesson", DEVICE) ? 0 : null;
});

export function beginLesson() {
  from.value = playing().board.moves;
}

function end() {
  if (document.activeElement?.closest("#lesson")) cards.focus();
  from.value = null;
  keep("lesson", true, DEVICE);
}

export function Lesson({ round, board, position }: Game) {
  const isOver = board.state !== "playing" || board.stuck;
  const step =
    from.value !== null &&
    !isOver &&
    !round.ranked &&
    nextStep(position, board.history?.slice(from.value) ?? []);
  // While the coach speaks, its marks must be the only ones.
  const marked = step && !advice.value ? step.slots : [];
  useLayoutEffect(() => {
    cards.mark("lesson", marked);
    if (from.value !== null && isOver) end();
    if (step && !step.slots.length) keep("lesson", true, DEVICE);
    return () => cards.mark("lesson", []);
  });
  return (
    step && (
      <section class="play-lesson" id="lesson" aria-label={t("Lesson")}>
        <p role="status">{step.said}</p>
        <Button look="small quiet" label={step.slots.length ? t("Skip") : t("Got it")} onClick={end} />
      </section>
    )
  );
}

/** @param made The moves since the lesson began. */
function nextStep(position: Position, made: string[]) {
  const takes = takesOf(position);
  const pair = takes.find((take) => take.length === 2);
  const king = takes.find((take) => take.length === 1);
  const paired = made.some((move) => move.includes("+"));
  const drew = made.includes("draw") || !position.stock.length;

  if (pair && !paired) {
    const [first, second] = moveOf(position, pair).split("+");
    const said = tParts("<b>Pair cards that add up to 13.</b> Tap {first} and {second} ({one} + {other}).", {
      first: <InlineCard code={first} />,
      second: <InlineCard code={second} />,
      one: rankOf(first),
      other: rankOf(second),
    });
    return { said, slots: pair };
  }
  const taught = paired && drew;
  if (king && !taught && !(pair && made.some((move) => move[0] === "K"))) {
    const card = <InlineCard code={moveOf(position, king)} />;
    return { said: tParts("<b>A king is 13 by itself.</b> Tap {card} to take it.", { card }), slots: king };
  }
  if (pair && !taught)
    return { said: tParts("<b>Good.</b> Here is another pair that makes 13."), slots: pair };
  if (stockMove(position) === "draw" && !taught) {
    const said = position.rules.open_stock
      ? tParts("<b>No pair shows yet.</b> Tap Draw, between the piles.")
      : tParts("<b>No pair shows yet.</b> Tap the face-down pile to draw.");
    return { said, slots: [STOCK] };
  }
  const said = position.rules.clear_all
    ? tParts("<b>Clear all 52 cards to win.</b> Stuck? Try Hint or Undo.")
    : tParts("<b>Clear the pyramid to win.</b> Stuck? Try Hint or Undo.");
  return { said, slots: [] };
}
