// One table as this browser knows it: the server's view, and the player's board ahead of the server.
//
//   const answer = await session.command({ type: "sit", name });  // an `ack` or a `refused`
//
// `shown` is replaced with every change of `view` or of the board, and with any leap of the server's clock.

import { awaitsCard, positionOf } from "../engine/position";
import type { Answer, BoardAction, NewCommand, ServerMessage, Signal, View } from "../server/protocol";
import { Connection } from "./connection";
import { afterCommand, predict } from "./prediction";
import { type Action, type Deliver, Session } from "./session";

/** The server's clock wavers by less than this with the network's delay. */
const LEAP_MS = 1000;
/** If a card takes longer than this to come, the taps that waited for it are forgotten. */
const PROMPT_CARD_MS = 1000;

export class TableSession extends Session {
  /** What the server has confirmed. */
  view;
  #waiting = new Map<string | null, ((answer: Answer) => void)[]>();
  #cardAskedAt = 0;
  /** Taps on the stock that wait for the card before them to show. */
  #drawsHeld = 0;
  #clockOffset;
  #connection;

  /** @param view What the page came with, to show at once. */
  constructor(path: string, view: View, deliver?: Deliver) {
    super(deliver);
    this.view = view;
    this.#clockOffset = view.now - performance.now();
    this.#connection = new Connection(path, {
      onMessage: (message) => this.#receive(message),
      onStatus: (status) => this.deliver(() => (this.status.value = status)),
    });
    this.#predict();
    this.showAtOnce();
  }

  get code() {
    return this.view.code;
  }

  /** The commands that have no answer yet. */
  get pending() {
    return this.#connection.pending;
  }

  /**
   * The time on the server's clock, whatever is done to the device's. A sleeping phone may stop counting, and
   * the ping that follows its waking puts that right.
   */
  now() {
    return performance.now() + this.#clockOffset;
  }

  command(fields: NewCommand): Promise<Answer> {
    return this.#answerTo(this.#connection.send(fields).id);
  }

  /** Answers come in order, so the last is enough. */
  async stored() {
    const last = this.pending.at(-1);
    if (last) await this.#answerTo(last.id);
  }

  /** Sends a message that is not stored, such as `select`. */
  tell(message: Signal) {
    this.#connection.tell(message);
  }

  allows(action: Action) {
    const { round, board } = this;
    const isOpen = this.#connection.status !== "closed";
    return Boolean(round && board && isOpen && afterCommand(round, board, action as BoardAction));
  }

  act(action: Action) {
    if (!this.allows(action)) return false;
    // There is no undo, so a draw must not bury a card that is still on its way.
    if (action.move === "draw" && this.#awaitsCard) {
      this.#drawsHeld++;
      return false;
    }
    const where = { round: this.round?.number ?? 0, after: this.board?.last ?? null };
    const { id } = this.#connection.send({ ...(action as BoardAction), ...this.stamp(), ...where });
    // In Together a king or a pair ends the turn, and only a draw leaves it with this player.
    const mayGoOn = this.round?.mode !== "together" || action.move === "draw";
    this.ownMove = action.type === "move" && mayGoOn ? id : "";
    if (!this.#awaitsCard) this.#cardAskedAt = performance.now();
    if (!this.ownMove) this.#drawsHeld = 0;
    this.#predict();
    this.publish();
    return true;
  }

  close() {
    this.#connection.close();
  }

  get #awaitsCard() {
    return this.position !== null && awaitsCard(this.position);
  }

  #drawHeld() {
    if (!this.#drawsHeld || this.#awaitsCard) return;
    const prompt =
      this.board?.last === this.ownMove && performance.now() - this.#cardAskedAt < PROMPT_CARD_MS;
    this.#drawsHeld = prompt && this.move("draw") ? this.#drawsHeld - 1 : 0;
  }

  #answerTo(id: string): Promise<Answer> {
    return new Promise((resolve) => this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), resolve]));
  }

  #receive(message: ServerMessage) {
    const { type } = message;
    const { round } = this;
    const leapt = type === "pong" && Math.abs(message.now - this.now()) > LEAP_MS;
    if (type === "view" || type === "pong") this.#clockOffset = message.now - performance.now();
    if (type === "view") this.view = message;
    else if (type === "board" && round) round.board = message.board;
    else if (type === "progress" && round) {
      round.progress = round.progress.map((old) =>
        old.member === message.progress.member ? message.progress : old,
      );
    } else if (type === "ack" || type === "refused") {
      for (const resolve of this.#waiting.get(message.id) ?? []) resolve(message);
      this.#waiting.delete(message.id);
    }
    if (leapt || ["view", "board", "progress", "refused"].includes(type)) {
      this.#predict();
      this.publish();
    }
    this.deliver(() => this.emit(message));
    if (type === "board" || type === "view") this.#drawHeld();
  }

  #predict() {
    const { round } = this.view;
    this.round = round;
    this.board = round?.board ? predict(round, round.board, this.pending) : null;
    this.position = round && this.board ? positionOf(round, this.board) : null;
  }
}
