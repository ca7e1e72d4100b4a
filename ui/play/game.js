// The game that one person is playing on this page, through any number of deals.
//
//   await game.opened;       // before this, it has no round, board or position
//   game.on("deal", ...);    // another deal is on the table, perhaps of another game
//   game.on("change", ...);  // anything changed: read game.round, game.board and game.position
//   game.client.move("draw");
//   await game.start({ deal: 12 });
//
// `client` is a `DeviceSession`, except in a ranked game, whose cards only the server may hold.
// A new listener is called at once with the last event of its type, so it does not matter when it loads.

import { Clock } from "../components/clock.js";
import { unlessHeld } from "../components/frames.js";
import { chooseDeal, isGradedDeal, notePlayed } from "../device/dealing.js";
import { store, sync, writeLastMoves } from "../device/device.js";
import { isOnBoard, isUnfinished, newGame } from "../device/kept-game.js";
import { keep, owner, recall } from "../device/owner.js";
import { preferences } from "../device/preferences.js";
import { t } from "../i18n/messages.js";
import { ApiError } from "../server/api.js";
import { boot } from "../server/boot.js";
import { DeviceSession } from "../session/device-session.js";
import { endedByChoice } from "../session/prediction.js";
import { linkIn, openingFor, setupOf } from "./opening.js";

/** @import { GameSetup } from "../engine/house.js" */
/** @import { Position } from "../engine/position.js" */
/** @import { BoardView, House, Round } from "../server/protocol.js" */
/** @import { ClientEvent, TableClient } from "../session/table-session.js" */
/** @import { KeptGame } from "../device/kept-game.js" */
/** @import { Link } from "./opening.js" */
/** @typedef {ClientEvent | {type: "deal"}} GameEvent */

/** The client's events that outlive a deal. */
const RELAYED = /** @type {const} */ (["status", "refused", "closed"]);

const isKing = (/** @type {string | undefined} */ move) => move?.[0] === "K";
/** @param {KeptGame} kept */
const sessionOf = (kept) =>
  new DeviceSession(store, /** @type {GameSetup} */ (setupOf(kept)), kept, unlessHeld);

export class SoloGame {
  clock = new Clock(0);
  /** What the next action on the board sets aside. @type {KeptGame[]} */
  displaced = [];
  /** @type {DeviceSession | TableClient | null} */
  #client = null;
  /** @type {Map<string, ((message: any) => void)[]>} */
  #listeners = new Map();
  /** @type {Map<string, GameEvent>} */
  #last = new Map();

  constructor() {
    this.opened = (boot.view ? this.#openRanked() : this.open(linkIn(location))).then(() => {
      document.addEventListener("visibilitychange", () => (document.hidden ? this.#pause() : this.refresh()));
      addEventListener("pagehide", () => this.#leave());
      addEventListener("pageshow", ({ persisted }) => persisted && writeLastMoves());
    });
  }

  get client() {
    return /** @type {DeviceSession | TableClient} */ (this.#client);
  }

  /** Null in a ranked game. */
  get #onDevice() {
    return this.#client instanceof DeviceSession ? this.#client : null;
  }

  /** The game's name on the server. It changes if another device has gone another way in it. */
  get code() {
    return this.client.code;
  }

  get round() {
    return /** @type {Round} */ (this.client.round);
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

  /** The player has neither asked for this deal nor touched it. */
  get onlyLookedAt() {
    return this.#onDevice?.kept.activeAt === 0;
  }

  /** Whether the deal is known to have a win. */
  get winnable() {
    return Boolean(this.#onDevice?.kept.winnable) || isGradedDeal(this.round.rules, this.round.deal);
  }

  get endedByChoice() {
    return endedByChoice(this.round, this.board);
  }

  /** @param {"deal" | "change" | "status" | "refused" | "closed"} type @param {(message: any) => void} listener */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
    if (this.#last.has(type)) listener(this.#last.get(type));
  }

  /** Goes to the game that a link names, and leaves this one as it is. @param {Link} link */
  async open(link) {
    this.#pause();
    await this.#onDevice?.written;
    const { kept, displaced, resumed } = await openingFor(link);
    const session = sessionOf(kept);
    if (resumed) session.act({ type: "resume" });
    this.#play(session, displaced);
  }

  /**
   * Deals again, and sets this game aside. Throws `ApiError` and changes nothing if there is no such deal.
   * The house rules are the player's own, since this game's may have come with a link.
   * @param {{deal?: number | string | null, house?: House}} wishes
   */
  async start({ deal, house = preferences.house_rules[this.round.rules.game] ?? {} } = {}) {
    const { game } = this.round.rules;
    const setup = setupOf({ game, house });
    if (!setup) throw new ApiError("malformed", t("These house rules cannot be used together."));
    const dealt = deal ? { deal } : await chooseDeal(setup.rules);
    const kept = newGame({
      owner,
      game,
      house: setup.rules.house,
      goal: setup.goal,
      ...dealt,
      activeAt: Date.now(),
    });
    this.#pause();
    const left = this.#onDevice;
    const spent = this.displaced.filter((other) => !isUnfinished(other));
    const writes = [...spent.map(sessionOf), ...(left && !left.kept.daily ? [left] : [])].map(setAside);
    this.#play(sessionOf(kept), []);
    history.replaceState(null, "", `/play/${game}`);
    await Promise.all([...writes, store.change({ key: kept.key }, (stored) => stored ?? kept)]);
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

  /** Resolves once the server has the game as it stands, under `code`. Throws `ApiError` if it cannot have it. */
  async stored() {
    const { client } = this;
    if (!(client instanceof DeviceSession)) return client.answered();
    if (!client.kept.log.length) client.act({ type: "resume" });
    await client.written;
    const reason = await sync.uploadOne(client.kept.key);
    if (reason) throw new ApiError("unsaved", reason);
    await client.catchUp();
  }

  /** The server notes help too. This is for a copy of the game that goes another way. */
  noteHelp() {
    const session = this.#onDevice;
    if (session && !session.kept.over && !session.kept.log.some(({ type }) => type === "help"))
      session.act({ type: "help" });
  }

  /** Sets the clock, and tells the listeners of "change". */
  refresh() {
    const { state, ms } = this.board;
    const { client, round } = this;
    if (state !== "playing" && round.board?.last === this.board.last) this.clock.stopAt(ms);
    // A ranked game is timed by the server, from its start and without a break.
    this.clock.catchUp("now" in client && state === "playing" ? client.now() - round.starts_at : ms);
    this.clock.run(state === "playing" && (round.ranked || this.begun) && !document.hidden);
    this.#emit({ type: "change" });
  }

  async #openRanked() {
    const { TableClient } = await import("../session/table-session.js");
    const client = new TableClient(boot.socket, boot.view, unlessHeld);
    for (const type of RELAYED) client.on(type, (message) => this.#emit(message));
    this.#play(client, []);
  }

  /** @param {DeviceSession | TableClient} client @param {KeptGame[]} displaced */
  #play(client, displaced) {
    this.#client?.close();
    this.#client = client;
    this.displaced = displaced;
    const paused = recall("clock");
    this.clock = new Clock(Math.max(this.board.ms, paused?.code === client.code ? paused.ms : 0));
    const { last } = this.board;
    client.stamp = () => ({ ms: this.clock.ms });
    if (client instanceof DeviceSession) client.on("refused", (message) => this.#emit(message));
    client.on("change", () => {
      if (this.board.last !== last) for (const kept of this.displaced.splice(0)) setAside(sessionOf(kept));
      this.refresh();
      if (preferences.auto_kings) client.takeFreedKing();
    });
    const { rules, deal } = this.round;
    if (typeof deal === "number") notePlayed(rules.game, [deal]);
    this.#emit({ type: "status", status: "connected" });
    this.#emit({ type: "deal" });
    this.refresh();
  }

  /** A write to IndexedDB dies with the page, so the last moves wait in local storage for the next one. */
  #leave() {
    this.#pause();
    const session = this.#onDevice;
    if (session?.unwritten.some(isOnBoard))
      keep("unwritten", { kept: session.kept, fresh: session.unwritten });
  }

  #pause() {
    if (!this.clock.running) return;
    this.#onDevice?.act({ type: "pause" });
    // A page that is closing may not live to finish that write.
    keep("clock", { code: this.code, ms: this.clock.ms });
    this.clock.run(false);
  }

  /** @param {GameEvent} message */
  #emit(message) {
    this.#last.set(message.type, message);
    for (const listener of this.#listeners.get(message.type) ?? []) listener(message);
  }
}

/** A deal that was never touched is only forgotten. @param {DeviceSession} session */
function setAside(session) {
  const { key, log } = session.kept;
  session.close();
  if (!log.length) return store.change({ key }, (stored) => (stored?.log.length ? undefined : null));
  session.act({ type: "set_aside" });
  return session.written;
}
