// Following an answer: the board, one step at a time, and the question of which card came up.

import { cardLabel, cardsIn, withSuits } from "../../components/cards/names.js";
import { element, find, hide } from "../../components/dom.js";
import { GameBoard } from "../../components/game/game-board.js";
import { goalOf, isOver, isWon, placesOf, scoreOf } from "../../engine/position.js";
import { inTurn, t } from "../../i18n/messages.js";
import { afterCard, afterMove, answered, movesLeft, opening } from "./following.js";
import { Keypad, rankOfKey } from "./keypad.js";
import { whereabouts } from "./places.js";
import { listSteps, markStep, nextStep, placesInWords, stepInWords } from "./steps.js";
import { kindOf, verdictOf } from "./verdict.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Moment } from "./following.js" */
/** @import { Answer } from "./verdict.js" */

const section = find("#answer", HTMLElement);
const words = find(".answer-words", HTMLElement);
const panel = find(".guide", HTMLElement);
const stepWords = find(".guide-step", HTMLElement);
const note = find(".guide-note", HTMLElement);
const keys = find(".keypad", HTMLElement, panel);
const next = find("#next", HTMLElement);
const back = find("#back", HTMLElement);
const findBest = find("#find-best", HTMLElement);

/** Words in the verdict's place. @param {string} kind @param {string} heading @param {string} detail */
export function announce(kind, heading, detail) {
  if (section.dataset.verdict === kind && words.textContent === heading + detail) return;
  section.dataset.verdict = kind;
  words.replaceChildren(element("h2", {}, heading), element("p", {}, ...withSuits(detail)));
}

export class Guide {
  /** @type {Moment[]} */
  #moments = [];
  /** @type {GameBoard | null} */
  #board = null;
  /** @type {Choices | null} */
  #asked = null;
  /** @type {Moment["plan"]} */
  #listed = null;
  #keypad = new Keypad(keys, (rank) => this.#turnUp(rank));
  #page;

  /**
   * @param {object} page
   * @param {(moment: Moment, isFirst: boolean) => void} page.onMoment
   * @param {(position: Position) => void} page.ask Answers by `answer` or `fail`, unless the moment has passed.
   */
  constructor(page) {
    this.#page = page;
    next.addEventListener("click", () => this.#go(this.#afterStep()));
    back.addEventListener("click", () => this.#back());
    panel.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {Answer} answer @param {Choices} asked @param {boolean} suited */
  start(answer, asked, suited) {
    this.clear();
    this.#asked = asked;
    panel.hidden = false;
    this.#board = new GameBoard(find(".answer-board", HTMLElement), {
      label: t("Solution"),
      onMove: (move) => {
        this.#go(afterMove(this.#now, move));
        return true;
      },
    });
    this.#board.awardsPoints = asked.question === "points";
    this.#go(opening(answer, suited));
  }

  clear() {
    this.#board?.destroy();
    this.#board = null;
    this.#moments = [];
    this.#list(null);
    panel.hidden = findBest.hidden = true;
  }

  /** @param {Answer} answer */
  answer(answer) {
    this.#moments.splice(-1, 1, answered(this.#now, answer));
    this.#show();
  }

  /** @param {string} reason */
  fail(reason) {
    announce("failed", t("No answer"), reason);
    this.#say([], [t("Go back or edit the cards, or try again.")]);
    this.#offer(t("Try again"));
  }

  get isOpen() {
    return this.#moments.length > 0;
  }

  get #now() {
    return this.#moments[this.#moments.length - 1];
  }

  #afterStep() {
    return nextStep(movesLeft(this.#now)).reduce(afterMove, this.#now);
  }

  /** @param {Moment} moment */
  #go(moment) {
    if (moment !== this.#now) this.#moments.push(moment);
    this.#show();
  }

  #back() {
    if (this.#moments.length < 2) return;
    this.#moments.pop();
    this.#show();
  }

  /** One tap makes the step that turns a card up, and says which it was. @param {string} rank */
  #turnUp(rank) {
    const moment = afterCard(this.#afterStep(), rank);
    if (moment) this.#go(moment);
    else note.replaceChildren(t("All four of those are known already. Go back, or edit the cards."));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // A ten is typed as 0 or T, since the 1 of 10 would be an ace already.
    const rank = !keys.hidden && event.key !== "1" && rankOfKey(event);
    if (rank) this.#turnUp(rank);
    else if (event.key === "ArrowLeft" || event.key === "Backspace") this.#back();
    else if (event.key === "ArrowRight" && !next.hidden) next.click();
    else return;
    event.preventDefault();
  }

  #show() {
    const moment = this.#now;
    const { position, plan, awaited } = moment;
    const hadFocus = panel.contains(document.activeElement);
    const [move] = movesLeft(moment);
    this.#page.onMoment(moment, this.#moments.length === 1);
    this.#board?.show(position);
    this.#board?.mark("next", move ? placesOf(position, move) : awaited.slice(0, 1));
    this.#board?.mark("reason", plan && !plan.answer.moves.length ? this.#named(plan.answer) : []);
    this.#showVerdict();
    this.#list(plan);
    markStep(moment.done);
    back.ariaDisabled = String(this.#moments.length < 2);
    this.#showStep();
    if (hadFocus && document.activeElement?.closest("[hidden]")) panel.focus({ preventScroll: true });
  }

  /** The cards that the reason for a loss speaks of. @param {Answer} answer */
  #named({ reason }) {
    const { cards } = this.#now.position;
    return cardsIn(reason ?? "").flatMap((card) => (cards.includes(card) ? [cards.indexOf(card)] : []));
  }

  #showVerdict() {
    const { plan, suited, position } = this.#now;
    const [heading, ...sentences] = plan && this.#asked ? verdictOf(plan.answer, this.#asked) : [];
    // The suits that are made up would only mislead, but a reason needs them to tell its cards apart.
    const madeUp = !suited && cardsIn(sentences.join()).length > 0;
    find(".solver", HTMLElement).classList.toggle("without-suits", !suited && !madeUp);
    if (!plan || !this.#asked) return;
    const { answer } = plan;
    if (madeUp) sentences.push(t("(The suits are made up.)"));
    // A stock that was entered backwards shows in nothing else.
    const first = this.#moments[0].plan === plan && position.cards[plan.from.stock[0]];
    if (first) sentences.push(t("The first card to be drawn is {card}.", { card: cardLabel(first) }));
    announce(kindOf(answer, this.#asked), heading, inTurn(...sentences));
    findBest.hidden = answer.verdict !== "unwinnable" || answer.chance !== null || answer.moves.length > 0;
  }

  /** @param {Moment["plan"]} plan */
  #list(plan) {
    if (plan === this.#listed) return;
    this.#listed = plan;
    const moves = plan?.answer.moves ?? [];
    const position = /** @type {Position} */ (plan?.from);
    listSteps(position, moves, (count) =>
      this.#go(moves.slice(0, count).reduce(afterMove, { ...this.#now, position, done: 0 })),
    );
  }

  #showStep() {
    const { position, plan, done } = this.#now;
    const moves = nextStep(movesLeft(this.#now));
    const after = this.#afterStep();
    this.#keypad.count(position.cards);
    this.#offer(moves.length && !after.awaited.length ? t("Next move") : "");
    hide(keys, !after.awaited.length);
    if (after.awaited.length) {
      const question = t("Which card came up?");
      const place = whereabouts(after.position, after.awaited[0]);
      const where = element("span", { class: "badge" }, place);
      if (moves.length) this.#say(stepInWords(position, moves), [question, " ", where]);
      else this.#say([question], [where]);
    } else if (moves.length) {
      const total = plan?.answer.moves.length ?? 0;
      const progress =
        plan?.answer.chance === null ? t("Move {number} of {total}", { number: done + 1, total }) : "";
      const places = placesInWords(position, moves[0]);
      this.#say(stepInWords(position, moves), [[progress, places].filter(Boolean).join(" · ")]);
    } else if (isWon(position)) {
      if (!plan) announce("winnable", t("Can be won"), "");
      this.#say([t("Won.")], []);
    } else if (plan) {
      const end = t("The end: {score} of {goal}.", { score: scoreOf(position), goal: goalOf(position) });
      this.#say(done || isOver(position) ? [end] : [], done ? [] : [t("You can try moves on the board.")]);
    } else {
      this.#say([element("span", { class: "guide-waiting" }, t("Thinking…"))], []);
      this.#page.ask(position);
    }
  }

  /** @param {(Node | string)[]} step @param {(Node | string)[]} below */
  #say(step, below) {
    stepWords.replaceChildren(...step);
    note.replaceChildren(...below);
  }

  /** @param {string} label Of the main button, or empty for none. */
  #offer(label) {
    next.textContent = label;
    hide(next, !label);
  }
}
