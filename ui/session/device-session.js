// One unranked game, played on this device. It waits for nothing, and `Sync` takes it to the server.
//
//   const kept = newGame({ owner, game: "pyramid", house: {}, deal: 12, goal: setup.goal });
//   const session = new DeviceSession(store, setup, kept);
//   session.on("change", () => board.show(session.position));  // also after a move in another tab
//   session.move("6d+7s");                                     // false if it cannot be made
//   session.act({ type: "undo" });
//
// Nothing is stored before the first action.

import { lastOf, randomId, withActions } from "../device/kept-game.js";
import { moveOf, positionOf, takesOf } from "../engine/position.js";
import { t } from "../i18n/messages.js";
import { afterAction, boardAfter, roundOf, shown } from "./log-board.js";
import { afterCommand } from "./prediction.js";

/** @import { GameSetup } from "../engine/house.js" */
/** @import { BoardAction, LogAction, Round } from "../server/protocol.js" */
/** @import { GameStore } from "../device/game-store.js" */
/** @import { KeptGame } from "../device/kept-game.js" */

/** The server takes 10,000, and adds a few of its own. */
const MOST_ACTIONS = 9900;

export class DeviceSession {
  /** The time played, for each action. */
  stamp = () => ({ ms: 0 });
  /** Settles once every action so far is in the store. */
  written = Promise.resolve();
  /** The actions that are not there yet. @type {LogAction[]} */
  unwritten = [];
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  /** The player's last move. Kings go by themselves only straight after it, so never after an undo. */
  #lastMove = "";
  #store;
  #dealt;
  #whole;
  #deliver;
  #unfollow;

  /**
   * @param {GameStore} store @param {GameSetup} setup @param {KeptGame} kept
   * @param {(callListeners: () => void) => void} deliver A page may put its listeners off, in order.
   */
  constructor(store, setup, kept, deliver = (callListeners) => callListeners()) {
    this.#store = store;
    this.#deliver = deliver;
    this.kept = kept;
    const dealt = roundOf(setup, kept);
    this.#dealt = dealt;
    this.#whole = boardAfter(dealt, kept.log);
    this.board = shown(dealt, this.#whole);
    this.position = positionOf(dealt, this.board);
    this.#unfollow = store.onChange((key) => key === this.kept.key && this.catchUp());
  }

  get code() {
    return this.kept.code;
  }

  /** As a table's view has it. @returns {Round} */
  get round() {
    const { board } = this;
    return {
      ...this.#dealt,
      board,
      cards: board.cards,
      phase: board.state === "playing" ? "playing" : "ended",
    };
  }

  /** @param {string} type "change" or "refused" @param {(message: any) => void} listener */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** @param {string} move */
  move(move) {
    return this.act({ type: "move", move });
  }

  /** @param {BoardAction} fields */
  allows(fields) {
    return afterCommand(this.#dealt, this.#whole, fields) !== null;
  }

  /** @param {Pick<LogAction, "type" | "move" | "steps">} fields Also `pause`, `help`, `resume` or `set_aside`. */
  act(fields) {
    const action = { id: randomId(12), ...fields, ...this.stamp(), at: Date.now() };
    const whole = afterAction(this.#dealt, this.#whole, action);
    if (!whole) return false;
    if (this.kept.log.length >= MOST_ACTIONS && !["give_up", "set_aside"].includes(action.type)) {
      this.#emit("refused", { reason: t("This round has gone on too long. Start another.") });
      return false;
    }
    if (whole.last === action.id) this.#lastMove = action.type === "move" ? action.id : "";
    const figures = { score: whole.score, over: whole.state !== "playing", activeAt: action.at };
    const mine = { ...this.kept, ...figures, log: [...this.kept.log, action] };
    this.kept = mine;
    this.unwritten.push(action);
    this.written = this.written.then(() => this.#write(mine, action));
    this.#show(whole);
    return true;
  }

  /** Takes a king that is free straight after the player's own move. */
  takeFreedKing() {
    if (this.board.last !== this.#lastMove) return;
    const king = takesOf(this.position).find((take) => take.length === 1);
    if (king) this.move(moveOf(this.position, king));
  }

  close() {
    this.#listeners.clear();
    this.#unfollow();
  }

  /** @param {KeptGame} mine @param {LogAction} action */
  async #write(mine, action) {
    const { key, code } = this.kept;
    const written = await this.#store.change({ key }, (stored) =>
      withActions(stored, { ...mine, key, code }, [action]),
    );
    this.unwritten.shift();
    this.kept = { ...this.kept, key: written.key, code: written.code };
  }

  /** Takes up what another tab, or the server, has made of the game. */
  async catchUp() {
    const { written } = this;
    await written;
    const stored = await this.#store.get({ key: this.kept.key });
    // An action since then will be written, and followed, in its turn.
    if (!stored || written !== this.written) return;
    this.kept = stored;
    if (lastOf(stored.log) !== this.board.last) this.#show(boardAfter(this.#dealt, stored.log));
  }

  /** @param {import("./log-board.js").WholeBoard} whole */
  #show(whole) {
    if (whole === this.#whole) return;
    this.#whole = whole;
    this.board = shown(this.#dealt, whole);
    this.position = positionOf(this.#dealt, this.board);
    this.#emit("change", { type: "change" });
  }

  /** @param {string} type @param {object} message */
  #emit(type, message) {
    this.#deliver(() => {
      for (const listener of this.#listeners.get(type) ?? []) listener({ type, ...message });
    });
  }
}
