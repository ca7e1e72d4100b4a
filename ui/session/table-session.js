// One table as this browser knows it: the server's view, and the player's board ahead of the server.
//
//   const client = new TableClient(boot.socket, boot.view);
//   client.on("change", () => client.position && board.show(client.position));
//   client.on("chat", ({ lines }) => ...);          // any message of docs/protocol.md, by its type
//   client.on("status", ({ status }) => ...);       // "connected", "busy", "reconnecting" or "closed"
//   client.move("6d+7s");                           // shows at once; false if it cannot be made
//   client.act({ type: "give_up" });                // any other command on the board
//   const answer = await client.command({ type: "sit", name });  // an `ack` or a `refused`
//
// "change" follows every change of `view`, `board` or `position`, and any leap of the server's clock.

import { awaitsCard, moveOf, positionOf, takesOf } from "../engine/position.js";
import { Connection } from "./connection.js";
import { afterCommand, predict } from "./prediction.js";

/** @import { Position } from "../engine/position.js" */
/** @import { Answer, BoardAction, BoardView, NewCommand, ServerMessage, Signal, View } from "../server/protocol.js" */
/** @import { Status } from "./connection.js" */
/** @typedef {ServerMessage | {type: "change"} | {type: "status", status: Status}} ClientEvent */

/** The server's clock wavers by less than this with the network's delay. */
const LEAP_MS = 1000;
/** If a card takes longer than this to come, the taps that waited for it are forgotten. */
const PROMPT_CARD_MS = 1000;

export class TableClient {
  /** What the server has confirmed. @type {View | null} */
  view;
  /** The player's board with their unanswered commands made. @type {BoardView | null} */
  board = null;
  /** @type {Position | null} */
  position = null;
  /** Fields to add to each command on the board, such as the clock. @type {() => object} */
  stamp = () => ({});
  /** While true, the board takes no commands. */
  frozen = false;
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Map<string | null, ((answer: Answer) => void)[]>} */
  #waiting = new Map();
  /** The player's last move. Kings go by themselves only straight after it, so never after an undo. */
  #lastMove = "";
  #cardAskedAt = 0;
  /** Taps on the stock that wait for the card before them to show. */
  #drawsHeld = 0;
  #clockOffset = 0;
  #deliver;
  #connection;

  /**
   * @param {string} path
   * @param {View | null} view What the page came with, to show at once.
   * @param {(callListeners: () => void) => void} deliver A page may put its listeners off, in order. The
   *   socket and the client's own state never wait for them.
   */
  constructor(path, view = null, deliver = (callListeners) => callListeners()) {
    this.#deliver = deliver;
    this.view = view;
    if (view) this.#clockOffset = view.now - performance.now();
    this.#connection = new Connection(path, {
      onMessage: (message) => this.#receive(message),
      onStatus: (status) => this.#emit({ type: "status", status }),
    });
    this.#predict();
  }

  get code() {
    return this.view?.code ?? "";
  }

  get round() {
    return this.view?.round;
  }

  get status() {
    return this.#connection.status;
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

  /**
   * @template {ClientEvent["type"]} Type
   * @param {Type} type @param {(message: Extract<ClientEvent, {type: Type}>) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** @param {NewCommand} fields @returns {Promise<Answer>} */
  command(fields) {
    return this.#answerTo(this.#connection.send(fields).id);
  }

  /** Resolves once every command so far has its answer. Answers come in order. */
  async answered() {
    const last = this.pending.at(-1);
    if (last) await this.#answerTo(last.id);
  }

  /** Sends a message that is not stored, such as `select`. @param {Signal} message */
  tell(message) {
    this.#connection.tell(message);
  }

  /** @param {string} move */
  move(move) {
    return this.act({ type: "move", move });
  }

  /** Whether a command on the board would be accepted. @param {BoardAction} fields */
  allows(fields) {
    const round = this.view?.round;
    return Boolean(
      round && this.board && this.status !== "closed" && afterCommand(round, this.board, fields),
    );
  }

  /** @param {BoardAction} fields */
  act(fields) {
    if (this.frozen || !this.allows(fields)) return false;
    // There is no undo, so a draw must not bury a card that is still on its way.
    if (fields.move === "draw" && this.position && awaitsCard(this.position)) {
      this.#drawsHeld++;
      return false;
    }
    const place = { round: this.view?.round?.number ?? 0, after: this.board?.last ?? null };
    const { id } = this.#connection.send({ ...fields, ...this.stamp(), ...place });
    // In Together a king or a pair ends the turn, and only a draw leaves it with this player.
    const mayGoOn = this.view?.round?.mode !== "together" || fields.move === "draw";
    this.#lastMove = fields.type === "move" && mayGoOn ? id : "";
    if (this.position && !awaitsCard(this.position)) this.#cardAskedAt = performance.now();
    if (!this.#lastMove) this.#drawsHeld = 0;
    this.#changed();
    return true;
  }

  /** Takes a king that is free straight after the player's own move. */
  takeFreedKing() {
    if (!this.position || this.board?.last !== this.#lastMove) return;
    const king = takesOf(this.position).find((take) => take.length === 1);
    if (king) this.move(moveOf(this.position, king));
  }

  close() {
    this.#listeners.clear();
    this.#connection.close();
  }

  #drawHeld() {
    if (!this.#drawsHeld || (this.position && awaitsCard(this.position))) return;
    const prompt =
      this.board?.last === this.#lastMove && performance.now() - this.#cardAskedAt < PROMPT_CARD_MS;
    this.#drawsHeld = prompt && this.move("draw") ? this.#drawsHeld - 1 : 0;
  }

  /** @param {string} id @returns {Promise<Answer>} */
  #answerTo(id) {
    return new Promise((resolve) => this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), resolve]));
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const { type } = message;
    const round = this.view?.round;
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
    if (leapt || ["view", "board", "progress", "refused"].includes(type)) this.#changed();
    this.#emit(message);
    if (type === "board" || type === "view") this.#drawHeld();
  }

  #predict() {
    const round = this.view?.round;
    this.board = round?.board ? predict(round, round.board, this.pending) : null;
    this.position = round && this.board ? positionOf(round, this.board) : null;
  }

  #changed() {
    this.#predict();
    this.#emit({ type: "change" });
  }

  /** @param {ClientEvent} message */
  #emit(message) {
    this.#deliver(() => {
      for (const listener of this.#listeners.get(message.type) ?? []) listener(message);
    });
  }
}
