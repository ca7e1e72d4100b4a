// Plays an attempt on the board, and says what the buttons and keys do.

import { isForTheGame } from "../../board/keyboard.js";
import { confirmed } from "../../components/confirm.js";
import { find } from "../../components/dom.js";
import { unlessHeld } from "../../components/frames.js";
import { bindCounter } from "../../components/game/counter-panel.js";
import { GameBoard } from "../../components/game/game-board.js";
import { describeDeal } from "../../components/game/words.js";
import { keyOf } from "../../components/keys.js";
import { toast } from "../../components/toast.js";
import { t } from "../../i18n/messages.js";
import { reasonOf } from "../coach/ask.js";
import { Attempt } from "./attempt.js";
import { showEnding } from "./ending.js";
import { giveHint, showProof, withdrawHint } from "./help.js";
import { levelAfter, levelPath } from "./levels.js";
import { introduce, showProgress } from "./panel.js";

/** @type {Record<string, string>} */
const KEYS = { u: "undo", h: "hint", c: "count" };

export class Playing {
  /** Null while the page shows something else. @type {Attempt | null} */
  attempt = null;
  #board = new GameBoard(find("#board", HTMLElement), { onMove: (move) => this.#move(move) });
  #counter = bindCounter(this.#board);
  #page;

  /** @param {{go: (address: string) => unknown, onResult: () => unknown}} page */
  constructor(page) {
    this.#page = page;
    document.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("[data-action]");
      if (button) this.#act(button.getAttribute("data-action"));
    });
    document.addEventListener("keydown", (event) => {
      const key = keyOf(event);
      const name = event.ctrlKey || event.metaKey ? key === "z" && "undo" : KEYS[key];
      if (!name || !this.attempt || event.altKey || !isForTheGame(event)) return;
      event.preventDefault();
      this.#act(name);
    });
  }

  /** @param {Attempt} attempt */
  start(attempt) {
    this.attempt = attempt;
    this.#board.awardsPoints = !attempt.level || attempt.level.goal.kind === "points";
    introduce(attempt);
    this.#show(attempt, { dealt: true });
  }

  stop() {
    this.attempt = null;
    withdrawHint(this.#board);
  }

  /** @param {string} move */
  #move(move) {
    const { attempt } = this;
    if (!attempt?.move(move)) return false;
    do this.#show(attempt);
    while (attempt.takeFreedKing());
    return true;
  }

  /** @param {Attempt} attempt */
  #show(attempt, { dealt = false } = {}) {
    const { position, moves, ended } = attempt;
    withdrawHint(this.#board);
    this.#board.show(position, { animate: !dealt });
    if (dealt && !moves.length) this.#board.deal();
    if (dealt) this.#board.announce(describeDeal(position));
    unlessHeld(() => {
      showProgress(attempt);
      showEnding(attempt, this.#board, !dealt);
      this.#counter.refresh();
      if (ended) this.#page.onResult();
    });
  }

  /** @param {string | null} name */
  async #act(name) {
    const { attempt } = this;
    if (!attempt) return;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      undo: () => {
        attempt.undo();
        this.#show(attempt);
      },
      hint: () => attempt.ended || giveHint(attempt, this.#board),
      count: this.#counter.toggle,
      "next-board": () => this.#nextBoard(attempt),
      "leave-board": () => this.#leaveBoard(attempt),
      retry: () => this.#retry(attempt),
      proof: () => this.#watchProof(attempt),
      "next-level": () => this.#page.go(levelPath(levelAfter(attempt.level)?.id ?? "")),
      "way-out": () => find("#way-out", HTMLElement).click(),
    };
    try {
      await actions[name ?? ""]?.();
    } catch (error) {
      toast(reasonOf(error));
    }
  }

  /** @param {Attempt} attempt */
  async #nextBoard(attempt) {
    await attempt.nextBoard();
    if (attempt === this.attempt) this.#show(attempt, { dealt: true });
  }

  /** @param {Attempt} attempt */
  async #leaveBoard(attempt) {
    if (!attempt.run.canDeal) return this.#endRun(attempt);
    const cost = t("It uses a spare deal, and you cannot come back to this board.");
    if (attempt.isSpent || (await confirmed(t("Leave this board?"), cost, t("Next board"))))
      await this.#nextBoard(attempt);
  }

  /** @param {Attempt} attempt */
  async #endRun(attempt) {
    if (!(await confirmed(t("End this run?"), t("Your points so far count."), t("End the run")))) return;
    attempt.end();
    this.#show(attempt);
  }

  /** @param {Attempt} attempt */
  async #retry(attempt) {
    const { level, setup, run, ended, isSpent } = attempt;
    if (!level && !ended && run.points) return this.#endRun(attempt);
    const costsBoards = !ended && attempt.played.boards.length > 1 && (run.canDeal || !isSpent);
    if (
      costsBoards &&
      !(await confirmed(t("Start over?"), t("You go back to the first board."), t("Start over")))
    )
      return;
    attempt.end();
    this.start(level ? Attempt.atLevel(level) : await Attempt.atRun(setup));
  }

  /** It counts as help for the try under way, or for the next if this one is lost. @param {Attempt} attempt */
  async #watchProof(attempt) {
    if (attempt.isSpent && !attempt.run.canDeal && !attempt.ended) await this.#retry(attempt);
    this.attempt?.noteHelp();
    showProof(attempt);
  }
}
