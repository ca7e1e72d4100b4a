// An unranked game, a level, a run or a puzzle, played on this device. It waits for nothing: `Sync` takes it to the server.
// Nothing is stored before the first action.

import type { GameStore } from "../device/game-store";
import { type KeptGame, lastOf, randomId, withActions } from "../device/kept-game";
import type { Sync } from "../device/sync";
import type { GameSetup } from "../engine/house";
import { positionOf } from "../engine/position";
import { t } from "../i18n/messages";
import { ApiError } from "../server/api";
import type { LogAction } from "../server/protocol";
import { afterAction, boardShown, coachedIn, type Played, playedIn, runOf } from "./log-board";
import { type Action, type Deliver, Session } from "./session";

type Device = { store: GameStore; sync: Sync };

/** The server takes 10,000, and adds a few of its own. */
const MOST_ACTIONS = 9900;
const ALWAYS_ALLOWED = ["give_up", "end_run", "set_aside"];

export class DeviceSession extends Session {
  /** Settles once every action so far is in the store. */
  written = Promise.resolve();
  /** The actions that are not there yet. */
  unwritten: LogAction[] = [];
  /** Says whether the coach is showing a move, which is then marked as its own. */
  isCoachs: (move: string) => boolean = () => false;
  #played;
  #unfollow;

  constructor(
    private device: Device,
    setup: GameSetup,
    public kept: KeptGame,
    deliver?: Deliver,
  ) {
    super(deliver);
    this.puzzle = kept.puzzle ?? null;
    this.#played = playedIn(setup, kept);
    this.#follow(this.#played);
    this.showAtOnce();
    this.#unfollow = device.store.on("change", ({ key }) => key === this.kept.key && this.catchUp());
  }

  /** It changes if another device has gone another way in this game. */
  get code() {
    return this.kept.code;
  }

  get assisted() {
    return this.#played.assisted;
  }

  get coached() {
    return coachedIn(this.#played);
  }

  move(move: string) {
    return this.act({ type: "move", move, ...(this.isCoachs(move) && { coached: true }) });
  }

  allows(action: Action) {
    return afterAction(this.#played, { ...action, id: "", ms: 0, at: 0 }) !== null;
  }

  act(fields: Action) {
    const action = { id: randomId(12), ...fields, ms: 0, ...this.stamp(), at: Date.now() };
    const played = afterAction(this.#played, action);
    if (!played) return false;
    if (this.kept.log.length >= MOST_ACTIONS && !ALWAYS_ALLOWED.includes(action.type)) {
      const reason = t("This round has gone on too long. Start another.");
      this.emit({ type: "refused", id: null, code: "round_too_long", reason });
      return false;
    }
    if (played.board.last === action.id) this.ownMove = action.type === "move" ? action.id : "";
    const isNews = played.board !== this.#played.board || played.assisted !== this.#played.assisted;
    this.#follow(played);
    const { run } = this;
    const { score, state } = played.board;
    const figures = { score, over: run?.over ?? state !== "playing", stars: run?.stars };
    const mine = { ...this.kept, ...figures, activeAt: action.at, log: [...this.kept.log, action] };
    this.kept = mine;
    this.unwritten.push(action);
    this.written = this.written.then(() => this.#write(mine, action));
    if (run && !run.goal && run.spent && !run.canDeal && !run.over) this.act({ type: "end_run" });
    else if (isNews) this.publish();
    return true;
  }

  async stored() {
    if (!this.kept.log.length) this.act({ type: "resume" });
    await this.written;
    const reason = await this.device.sync.uploadOne(this.kept.key);
    if (reason) throw new ApiError("unsaved", reason);
    await this.catchUp();
  }

  close() {
    this.#unfollow();
  }

  /** Takes up what another tab, or the server, has made of the game. */
  async catchUp() {
    const { written } = this;
    await written;
    const stored = await this.device.store.get({ key: this.kept.key });
    // An action since then will be written, and followed, in its turn.
    if (!stored || written !== this.written) return;
    const isNews = lastOf(stored.log) !== this.board?.last || stored.log.length !== this.kept.log.length;
    this.kept = stored;
    if (!isNews) return;
    this.#follow(playedIn(this.#played.round, stored));
    this.publish();
  }

  async #write(mine: KeptGame, action: LogAction) {
    const { key, code } = this.kept;
    const written = await this.device.store.change({ key }, (stored) =>
      withActions(stored, { ...mine, key, code }, [action]),
    );
    this.unwritten.shift();
    this.kept = { ...this.kept, key: written.key, code: written.code };
  }

  #follow(played: Played) {
    this.#played = played;
    const board = boardShown(played);
    const phase = board.state === "playing" ? "playing" : "ended";
    this.round = { ...played.round, board, cards: board.cards, phase };
    this.board = board;
    this.position = positionOf(played.round, board);
    this.run = runOf(played);
  }
}
