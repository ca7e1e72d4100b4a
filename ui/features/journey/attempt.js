// One try at a level or a run. Every change is kept on the device at once.

import { chooseDeal, notePlayed } from "../../device/dealing.js";
import { preferences } from "../../device/preferences.js";
import { changeProgress, keepBest, keepResult, progress, runName } from "../../device/progress.js";
import { withHouse } from "../../engine/house.js";
import { isLegal, isStuck, moveOf, takesOf, unseenPlaces } from "../../engine/position.js";
import { runAfter, starsFor } from "../../engine/run.js";
import { boot } from "../../server/boot.js";

/** @import { GameSetup } from "../../engine/house.js" */
/** @import { Try } from "../../device/progress.js" */
/** @import { Level } from "./levels.js" */

const isKing = (/** @type {string | undefined} */ move) => move?.[0] === "K";

export class Attempt {
  /** A level whose goal is met, or a run whose deals are spent. Its result is kept, and it cannot be undone. */
  ended = false;
  /** The most points of an earlier run under these rules. */
  best = 0;
  #terms;
  #name;

  /** Goes on with the try under way, if there is one. @param {Level} level */
  static atLevel(level) {
    const setup = /** @type {GameSetup} */ (withHouse(boot.games[level.game], level.house));
    const played = progress().tries[level.id] ?? { deals: level.deals, boards: [[]], assisted: false };
    return new Attempt(setup, level, played);
  }

  /** The same for a run. Throws `ApiError` if there is no deal of the kind that the player prefers. @param {GameSetup} setup */
  static async atRun(setup) {
    const played = progress().tries[runName(setup.rules)];
    return new Attempt(
      setup,
      null,
      played ?? { deals: [await dealFor(setup)], boards: [[]], assisted: false },
    );
  }

  /** @param {GameSetup} setup @param {Level | null} level Null for a run. @param {Try} played */
  constructor(setup, level, played) {
    this.setup = setup;
    this.level = level;
    this.played = played;
    this.#name = String(level?.id ?? runName(setup.rules));
    this.#terms = level
      ? { setup, allowance: level.allowance, goal: level.goal, mostBoards: level.deals.length }
      : { setup, allowance: boot.allowance, goal: null, mostBoards: boot.most_boards };
    this.run = runAfter(this.#terms, played.deals, played.boards);
    this.best = progress().best[this.#name] ?? 0;
  }

  /** The moves on the board in hand. */
  get moves() {
    return this.played.boards[this.played.boards.length - 1];
  }

  /** Without the cards that have not shown yet. */
  get position() {
    const { position } = this.run;
    const unseen = unseenPlaces(position);
    return {
      ...position,
      cards: position.cards.map((card, place) => (unseen.includes(place) ? null : card)),
    };
  }

  /** Whether the board in hand can bring nothing more. */
  get isSpent() {
    return !this.run.canMove || isStuck(this.run.position);
  }

  get stars() {
    return starsFor(this.run, this.level?.par ?? 0, this.played.assisted);
  }

  /** False if it cannot be made. @param {string} move */
  move(move) {
    if (this.ended || !this.run.canMove || !isLegal(this.run.position, move)) return false;
    this.#change({ boards: [...this.played.boards.slice(0, -1), [...this.moves, move]] });
    return true;
  }

  /** For a player who prefers that kings go by themselves. */
  takeFreedKing() {
    const king = preferences.auto_kings && takesOf(this.run.position).find((take) => take.length === 1);
    return Boolean(king && this.move(moveOf(this.run.position, king)));
  }

  /** Kings that went by themselves come back with the move that freed them. */
  undo() {
    if (this.ended || !this.moves.length) return;
    const own = this.moves.findLastIndex((move) => !preferences.auto_kings || !isKing(move));
    const boards = [...this.played.boards.slice(0, -1), this.moves.slice(0, Math.max(own, 0))];
    this.#change({ boards, assisted: true });
  }

  noteHelp() {
    if (!this.ended) this.#change({ assisted: true });
  }

  /** Throws as `atRun` does. */
  async nextBoard() {
    const { played } = this;
    if (this.ended || !this.run.canDeal) return;
    const deals = this.level ? played.deals : [...played.deals, await dealFor(this.setup)];
    if (played === this.played) this.#change({ deals, boards: [...played.boards, []] });
  }

  /** Keeps what it has earned, and forgets the try. */
  end() {
    if (this.ended) return;
    this.ended = true;
    const { game, house } = this.setup.rules;
    const { boards, assisted } = this.played;
    const isRun = !this.level && this.run.points > 0;
    if (this.run.met)
      keepResult(this.#name, { stars: this.stars, saved: false, played: { boards, assisted } });
    if (isRun) keepBest({ game, house, points: this.run.points });
    changeProgress(({ tries, runs }) => {
      delete tries[this.#name];
      if (isRun) runs.push({ game, house, ...this.played });
    });
  }

  /** @param {Partial<Try>} changes */
  #change(changes) {
    this.played = { ...this.played, ...changes };
    this.run = runAfter(this.#terms, this.played.deals, this.played.boards);
    if (this.run.met || (!this.level && this.isSpent && !this.run.canDeal)) this.end();
    else changeProgress(({ tries }) => Object.assign(tries, { [this.#name]: this.played }));
  }
}

/** @param {GameSetup} setup */
async function dealFor({ rules }) {
  const { deal } = await chooseDeal(rules);
  notePlayed(rules.game, [deal]);
  return deal;
}
