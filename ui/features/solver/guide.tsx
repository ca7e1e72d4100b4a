// Following an answer: its verdict, the board, one step at a time, and the question of which card came up.

import { computed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton, LinkButton } from "../../components/buttons";
import { cardLabel, cardsIn } from "../../components/cards/names";
import { withSuits } from "../../components/cards/text";
import { BoardHost, useBoard } from "../../components/game/game-board";
import { goalOf, isOver, isWon, scoreOf, slotsOf } from "../../engine/position";
import { dotted, inTurn, t } from "../../i18n/messages";
import { choose } from "./choices";
import {
  afterCard,
  afterMove,
  afterNoCard,
  afterStep,
  type Moment,
  movesLeft,
  nextStep,
  pileInDoubt,
} from "./following";
import { Keypad, rankOfKey } from "./keypad";
import { whereabouts } from "./names";
import { editCards, goBack, goTo, moments, notice, now, solve, solved, solveUncounted } from "./solving";
import { slotsInWords, stepInWords } from "./steps";
import { kindOf, verdictOf } from "./verdict";

/** That of the latest answer, so that it stays while the solver thinks about another move. */
const verdict = computed(() => {
  const moment = moments.value.findLast(({ plan, position }) => plan || isWon(position));
  if (!moment || !solved.value) return null;
  const { plan, suited, position } = moment;
  if (!plan) return { kind: "winnable", heading: t("Can be won"), detail: "" };
  const { answer } = plan;
  const [heading, ...sentences] = verdictOf(answer, solved.value.asked);
  // The suits that are made up would only mislead, but a reason needs them to tell its cards apart.
  const madeUp = !suited && cardsIn(sentences.join()).length > 0;
  if (madeUp) sentences.push(t("(The suits are made up.)"));
  // A stock that was entered backwards shows in nothing else.
  const first =
    moments.value[0].plan === plan && !position.rules.open_stock && position.cards[plan.from.stock[0]];
  if (first) sentences.push(t("The first card to be drawn is {card}.", { card: cardLabel(first) }));
  const { passes } = position.rules;
  const isOpening = moments.value[0].plan === plan && !solved.value.playUrl;
  if (isOpening && passes && passes > 1)
    sentences.push(t("Taken to be pass {pass} of {passes}.", { pass: plan.from.pass, passes }));
  // Another app shows only the waste's top card, so a text that lists no more may have left some out.
  const mayLackCards = isOpening && !plan.from.unsure && plan.from.wastes.some((waste) => waste.length === 1);
  const hasRoom = plan.from.gone.some((slot) => !position.layout[slot]);
  const offersUncounted = answer.verdict === "unwinnable" && mayLackCards && hasRoom;
  const offersBest =
    answer.verdict === "unwinnable" &&
    !answer.moves.length &&
    ["win", "shortest"].includes(solved.value.asked.question);
  const kind = kindOf(answer, solved.value.asked);
  return { kind, heading, detail: inTurn(...sentences), madeUp, offersBest, offersUncounted };
});

export const hidesSuits = computed(
  () => now.value?.suited === false && !(now.value.plan && verdict.value?.madeUp),
);

export function Answer() {
  const section = useRef<HTMLElement | null>(null);
  const shown = solved.value;
  const words = notice.value ?? verdict.value;
  useLayoutEffect(() => {
    if (!shown?.goThere) return;
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  const findBest = () => {
    choose({ question: "best" });
    solve();
  };
  return (
    <section
      id="answer"
      class="answer"
      aria-label={t("Answer")}
      tabIndex={-1}
      hidden={!shown}
      data-verdict={words?.kind}
      ref={section}
    >
      <header class="panel">
        <div class="answer-words" role="status">
          {words && <h2>{words.heading}</h2>}
          {words && <p>{withSuits(words.detail)}</p>}
        </div>
        <div class="answer-actions">
          {verdict.value?.offersUncounted && (
            <Button
              look="small primary"
              id="uncount"
              onClick={solveUncounted}
              label={t("More cards may lie under the waste")}
            />
          )}
          {verdict.value?.offersBest && (
            <Button look="small" id="find-best" onClick={findBest} label={t("Show the best score")} />
          )}
          <Button look="small" id="edit" onClick={editCards} icon="edit" label={t("Edit cards")} />
          {shown?.playUrl && (
            <LinkButton
              look="small primary"
              id="play"
              href={shown.playUrl}
              icon="play"
              label={t("Play this deal")}
            />
          )}
        </div>
      </header>
      {now.value && <SolutionBoard moment={now.value} />}
      {now.value && <Guide moment={now.value} />}
    </section>
  );
}

function SolutionBoard({ moment }: { moment: Moment }) {
  const board = useBoard({
    label: t("Solution"),
    onMove: (move) => {
      goTo(afterMove(now.value, move));
      return true;
    },
  });
  useLayoutEffect(() => {
    const { position, plan, awaited } = moment;
    const [move] = movesLeft(moment);
    // The cards that the reason for a loss speaks of.
    const named = cardsIn((!plan?.answer.moves.length && plan?.answer.reason) || "");
    const blamed = named.map((card) => position.cards.indexOf(card)).filter((slot) => slot >= 0);
    board.awardsPoints = solved.value?.asked.question === "points";
    board.show(position);
    board.mark("next", move ? slotsOf(position, move) : awaited.slice(0, 1));
    board.mark("reason", blamed);
  }, [board, moment]);
  return <BoardHost board={board} class="answer-board" />;
}

function Guide({ moment }: { moment: Moment }) {
  const panel = useRef<HTMLDivElement | null>(null);
  const [refused, setRefused] = useState(false);
  useLayoutEffect(() => setRefused(false), [moment]);
  const retry = notice.value?.retry;
  const after = afterStep(moment);
  const asksCard = !retry && after.awaited.length > 0;
  const next = retry ?? (after !== moment && !asksCard && (() => goTo(afterStep(now.value))));
  const [step, note] = retry ? ["", t("Go back or edit the cards, or try again.")] : guidance(moment, after);

  // The keys go on working when the button that had the focus has gone.
  const focused = panel.current?.contains(document.activeElement) && document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) panel.current?.focus({ preventScroll: true });
  });

  /** One tap makes the step that turns a card up, and says which it was. */
  const turnUp = (rank: string) => {
    const turned = afterCard(after, rank);
    if (turned) goTo(turned);
    else setRefused(true);
  };
  const pile = asksCard ? pileInDoubt(after) : null;
  const press = (event: KeyboardEvent) => {
    // A ten is typed as 0 or T, since the 1 of 10 would be an ace already.
    const rank = asksCard && event.key !== "1" && rankOfKey(event);
    if (rank) turnUp(rank);
    else if (event.key === "ArrowLeft" || event.key === "Backspace") goBack();
    else if (event.key === "ArrowRight" && next) next();
    else return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside.
    <div class="guide panel" tabIndex={-1} ref={panel} onKeyDown={press}>
      <IconButton
        look=""
        icon="undo"
        id="back"
        label={t("Previous move")}
        aria-disabled={moments.value.length < 2}
        onClick={goBack}
      />
      <div class="guide-words" aria-live="polite">
        <p class="guide-step">{step}</p>
        <p class="guide-note">
          {refused ? t("All four of those are known already. Go back, or edit the cards.") : note}
        </p>
      </div>
      <div class="guide-input">
        {next && (
          <Button
            look="primary"
            id="next"
            data-before-question={!after.plan || afterStep(after).awaited.length ? "" : undefined}
            onClick={next}
            label={retry ? t("Try again") : t("Next move")}
          />
        )}
        {asksCard && (
          <Keypad label={t("Which card came up?")} known={moment.position.cards} onRank={turnUp}>
            {pile !== null && (
              <Button
                look="key-word"
                id="no-card"
                title={pile ? t("The waste is empty") : t("The stock is empty")}
                // Translators: on a small key. It answers "Which card came up?".
                label={t("No card")}
                onClick={() => goTo(afterNoCard(after, pile))}
              />
            )}
          </Keypad>
        )}
      </div>
    </div>
  );
}

/** The step to take, and the line under it. @param after That step. */
function guidance(moment: Moment, after: Moment) {
  const { position, plan, done } = moment;
  const moves = nextStep(movesLeft(moment));
  if (after.awaited.length) {
    const question = t("Which card came up?");
    const where = <span class="badge">{whereabouts(after.position, after.awaited[0])}</span>;
    return moves.length ? [stepInWords(position, moves), [question, " ", where]] : [question, where];
  }
  if (plan && moves.length) {
    const { chance, moves: all } = plan.answer;
    const progress =
      chance === null && t("Move {number} of {total}", { number: done + 1, total: all.length });
    return [stepInWords(position, moves), dotted(progress, slotsInWords(position, moves[0]))];
  }
  if (isWon(position)) return [t("Won.")];
  if (!plan) return [<span class="guide-waiting">{t("Thinking…")}</span>];
  const end = t("The end: {score} of {goal}.", { score: scoreOf(position), goal: goalOf(position) });
  return [(done > 0 || isOver(position)) && end, !done && t("You can try moves on the board.")];
}
