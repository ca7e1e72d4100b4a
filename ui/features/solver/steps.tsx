// An answer's steps in words, and as a list.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cardLabel } from "../../components/cards/names";
import { withSuits } from "../../components/cards/text";
import { moveInWords } from "../../components/game/replay";
import { type Position, slotsOf, step } from "../../engine/position";
import { t, tn } from "../../i18n/messages";
import { afterMove, nextStep } from "./following";
import { whereabouts } from "./names";
import { goTo, now } from "./solving";

/** @param moves Of one step. */
export function stepInWords(position: Position, moves: string[]) {
  if (moves.length === 1) return moveInWords(position, moves[0]);
  const { cards, wastes } = moves.reduce(step, position);
  const tops = wastes.flatMap((waste) => waste.slice(-1)).map((slot) => cards[slot] ?? "");
  if (tops.includes("")) return tn("Draw {count} time", "Draw {count} times", moves.length);
  const values = { cards: tops.map(cardLabel) };
  return withSuits(
    tn("Draw {count} time, to {cards}", "Draw {count} times, to {cards}", moves.length, values),
  );
}

export function slotsInWords(position: Position, move: string) {
  return slotsOf(position, move)
    .filter((slot) => slot >= 0)
    .map((slot) => whereabouts(position, slot))
    .join(" + ");
}

/** Each with the count of the moves before it, and after it. */
function stepsOf(start: Position, moves: string[]) {
  const steps = [];
  for (let position = start, from = 0; from < moves.length; ) {
    const own = nextStep(moves.slice(from));
    const words = <span>{stepInWords(position, own)}</span>;
    steps.push({ from, to: from + own.length, words, slots: slotsInWords(position, own[0]) });
    from += own.length;
    position = own.reduce(step, position);
  }
  return steps;
}

export function Steps({ start, moves, done }: { start: Position; moves: string[]; done: number }) {
  const list = useRef<HTMLOListElement | null>(null);
  const steps = useMemo(() => stepsOf(start, moves), [start, moves]);
  const current = steps.findIndex(({ to }) => done < to);
  const go = (index: number) =>
    goTo(moves.slice(0, steps[index].from).reduce(afterMove, { ...now.value, position: start, done: 0 }));

  // The list scrolls to the step that comes next, but the page never does.
  useLayoutEffect(() => {
    const button = list.current?.querySelectorAll("button")[current];
    if (!list.current || !button) return;
    const lowest = button.offsetTop + 2 * button.offsetHeight - list.current.clientHeight;
    list.current.scrollTop = Math.max(lowest, Math.min(list.current.scrollTop, button.offsetTop));
    if (list.current.contains(document.activeElement)) button.focus({ preventScroll: true });
  }, [steps, current]);

  /** The list is one stop for the Tab key, and the arrows walk it. */
  const walk = (event: KeyboardEvent, index: number) => {
    const next = { ArrowUp: index - 1, ArrowDown: index + 1 }[event.key] ?? -1;
    if (!steps[next]) return;
    event.preventDefault();
    go(next);
  };
  return (
    <section id="steps" class="steps panel" aria-labelledby="steps-title">
      <h2 id="steps-title" class="eyebrow">
        {t("Steps")}
      </h2>
      <ol ref={list}>
        {steps.map((each, index) => (
          <li>
            <button
              type="button"
              aria-current={index === current ? "step" : undefined}
              tabIndex={each === steps.at(current) ? 0 : -1}
              onClick={() => go(index)}
              onKeyDown={(event) => walk(event, index)}
            >
              <small>{each.from + 1}</small>
              {each.words}
              <small>{each.slots}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
