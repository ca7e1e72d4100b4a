// The game that one person is playing on this page, through any number of deals.
//
//   game.on("deal", ...);    // another deal is on the table
//   game.on("change", ...);  // anything changed: read game.round, game.board and game.position
//   game.client.move("draw");
//   await game.start({ deal: 12 });
//
// A new listener is called at once with the last event of its type, so it does not matter when it loads.

import { request } from "../../api.js";
import { boot } from "../../boot.js";
import { preferences } from "../../preferences.js";
import { TableClient } from "../../session/client.js";
import { endedByChoice } from "../../session/prediction.js";
import { Clock } from "../../ui/clock.js";
import { unlessHeld } from "../../ui/frames.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { BoardView, House, Round, View } from "../../protocol.js" */
/** @import { ClientEvent } from "../../session/client.js" */
/** @typedef {ClientEvent | {type: "deal"}} GameEvent */

/** The client's events that outlive a deal. */
const RELAYED = /** @type {const} */ (["status", "refused", "closed"]);
const LAST_ANSWER_MS = 2000;

const isKing = (/** @type {string | undefined} */ move) => move?.[0] === "K";

export class SoloGame {
  clock = new Clock(0);
  /** @type {TableClient} */
  client;
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Map<string, GameEvent>} */
  #last = new Map();

  /** @param {View} view @param {string} socket @param {boolean} winnable The deal is known to have a win. */
  constructor(view, socket, winnable) {
    this.winnable = winnable;
    this.client = this.#connect(view, socket);
    this.#emit({ type: "deal" });
    this.#changed();
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#pause() : this.#changed()));
    addEventListener("pagehide", () => this.#pause());
  }

  get code() {
    return /** @type {View} */ (this.client.view).code;
  }

  get round() {
    return /** @type {Round} */ (this.client.view?.round);
  }

  get board() {
    return /** @type {BoardView} */ (this.client.board);
  }

  get position() {
    return /** @type {Position} */ (this.client.position);
  }

  /** Whether the player has made a move, even one since undone. */
  get begun() {
    return Boolean(this.board.moves || this.board.future?.length);
  }

  get endedByChoice() {
    return endedByChoice(this.round, this.board);
  }

  /** @param {"deal" | "change" | "status" | "refused" | "closed"} type @param {(message: any) => void} listener */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
    if (this.#last.has(type)) listener(this.#last.get(type));
  }

  /**
   * Deals again, and sets this game aside. Throws `ApiError` and changes nothing if the server refuses.
   * The house rules are the player's own, since this game's may have come with a link.
   * @param {{deal?: number | string | null, house?: House}} wishes
   */
  async start({ deal, house = preferences.house_rules[this.round.rules.game] ?? {} } = {}) {
    const { game } = this.round.rules;
    // A move that reached the server after the new deal would make the old game current again.
    this.client.frozen = true;
    const unsaved = this.clock.running || this.client.pending.length;
    const stored = unsaved ? this.client.command({ type: "pause", ms: this.clock.ms }) : null;
    await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, LAST_ANSWER_MS))]);
    const view = await request("POST", "/api/games", { game, house, deal: deal ?? undefined }).finally(() => {
      this.client.frozen = false;
    });
    this.client.close();
    this.winnable = view.winnable;
    this.client = this.#connect(view, `/ws/${view.code}`);
    history.replaceState(null, "", `/play/${game}`);
    this.#emit({ type: "status", status: "connected" });
    this.#emit({ type: "deal" });
    this.#changed();
  }

  /** Kings that went by themselves come back with the move that freed them. */
  undo() {
    const { history = [] } = this.board;
    let steps = 1;
    const withKings = preferences.auto_kings && !this.endedByChoice;
    while (withKings && steps < history.length && isKing(history.at(-steps))) steps++;
    return this.client.act({ type: "undo", steps });
  }

  redo() {
    const done = this.client.act({ type: "redo" });
    if (done && preferences.auto_kings && isKing(this.board.future?.[0])) this.redo();
    return done;
  }

  /** Undoes back to where this many moves had been made. @param {number} moves */
  rewindTo(moves) {
    return this.client.act({ type: "undo", steps: this.board.moves - moves + Number(this.endedByChoice) });
  }

  /** Resolves once the server has answered every command so far. */
  stored() {
    return this.client.answered();
  }

  /** @param {View} view @param {string} socket */
  #connect(view, socket) {
    const client = new TableClient(socket, view, unlessHeld);
    this.clock = new Clock(
      Math.max(
        client.board?.ms ?? 0,
        ...client.pending.map((command) => ("ms" in command && command.ms) || 0),
      ),
    );
    client.stamp = () => ({ ms: this.clock.ms });
    client.on("change", () => {
      this.#changed();
      if (preferences.auto_kings) client.takeFreedKing();
    });
    for (const type of RELAYED) client.on(type, (message) => this.#emit(message));
    return client;
  }

  #changed() {
    const { state, ms } = this.board;
    boot.view = this.client.view;
    if (state !== "playing" && this.round.board?.last === this.board.last) this.clock.stopAt(ms);
    // A ranked game is timed by the server, from its start and without a break.
    const { ranked, starts_at } = this.round;
    this.clock.catchUp(ranked && state === "playing" ? this.client.now() - starts_at : ms);
    this.clock.run(state === "playing" && (ranked || this.begun) && !document.hidden);
    this.#emit({ type: "change" });
  }

  #pause() {
    if (!this.clock.running) return;
    this.clock.run(false);
    this.client.command({ type: "pause", ms: this.clock.ms });
  }

  /** @param {GameEvent} message */
  #emit(message) {
    this.#last.set(message.type, message);
    for (const listener of this.#listeners.get(message.type) ?? []) listener(message);
  }
}
