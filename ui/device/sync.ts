// Keeps one player's games on this device and on the server in step. See docs/reference/logs.md.
// Any step may be repeated, cut short, or run by two tabs at once. When to run them is up to the page.

import type { GameLog, LogsAnswer, UploadAnswer, UploadAnswers } from "../server/protocol";
import type { GameStore } from "./game-store";
import { changesResults, joined, type KeptGame, lastOf, newGame, sendingOf, unsent } from "./kept-game";

/** Throws if it fails. */
type Request = (method: string, url: string, body?: unknown) => Promise<any>;

/** So many always fit into a request's 16 KiB. */
const BATCH = { games: 10, actions: 110 };
/** So many of a puzzle's moves take the room of one action. */
const MOVES_AN_ACTION = 8;
/** The same upload may succeed later. */
const PASSING_REFUSALS = ["busy", "too_many", "signed_out", "unavailable"];

export class Sync {
  /** Called when the server knows this browser as someone else. */
  onOtherOwner: (owner: string, guestStays: boolean) => void = () => {};
  /** Called when the server has taken something that changes the player's results. */
  onPlayStored = () => {};

  constructor(
    private store: GameStore,
    private owner: string,
    private request: Request,
  ) {}

  /** Sends all that waits. Gives the reason if the server put some off. */
  async upload() {
    while (true) {
      const games = await this.store.list(this.owner, "waiting", BATCH.games);
      const putOff = games.length ? await this.#send(games) : null;
      if (putOff || !games.length) return putOff;
    }
  }

  /** Sends one game ahead of the others. Gives the reason if the server did not take it. */
  async uploadOne(key: string) {
    while (true) {
      const game = await this.store.get({ key });
      if (!game || sendingOf(game) !== "waiting") return game?.refusal ?? null;
      const putOff = await this.#send([game]);
      if (putOff) return putOff;
    }
  }

  /** Fetches the games in progress that have changed elsewhere, and gives the player's records. */
  async download() {
    const current = await this.store.list(this.owner, "current");
    const { owner, guest_stays, games, records }: LogsAnswer = await this.request("GET", "/api/logs");
    if (owner !== this.owner) return void this.onOtherOwner(owner, guest_stays);
    const versions = new Map(current.map(({ code, version }) => [code, version]));
    const changed = games.filter(({ code, version }) => versions.get(code) !== version);
    const ended = current.filter(
      ({ code, version, over, daily, puzzle }) =>
        version && !over && !daily && !puzzle && !games.some((head) => head.code === code),
    );
    for (const { code } of [...changed, ...ended]) await this.downloadOne(code);
    return records;
  }

  /** Gives the game as it is kept now, or undefined if neither side has it. */
  async downloadOne(code: string) {
    try {
      const { owner, now, game } = await this.request("GET", `/api/logs/${code}`);
      return owner === this.owner ? await this.take(game, now) : undefined;
    } catch (error) {
      if (Object(error).code !== "not_found") throw error;
      // A guest's cookie has gone, or the server is back at a backup.
      return this.store.change({ code }, (game) => game && unsent(game));
    }
  }

  /** Keeps the server's copy of a game, and what it lacks of ours. */
  take(sent: GameLog, serverNow: number) {
    const activeAt = (sent.log.at(-1)?.at ?? serverNow) - serverNow + Date.now();
    const theirs = { ...sent, saved: sent.log.length, activeAt };
    return this.store.change({ code: sent.code }, (mine) => {
      if (!mine) return newGame({ ...theirs, owner: this.owner });
      // Where the server is behind, or went another way, sending ours puts that right.
      const apart = sendingOf(mine) === "saved" ? unsent(mine) : mine;
      if (mine.version > sent.version) return apart;
      return joined({ ...mine, ...theirs }, mine, mine.log.slice(mine.saved)) ?? apart;
    });
  }

  async #send(waiting: KeptGame[]): Promise<string | null> {
    let room = BATCH.actions;
    const parts = waiting.flatMap((kept) => {
      const { moves = [], right = [] } = kept.puzzle ?? {};
      room -= Math.ceil((moves.length + right.length) / MOVES_AN_ACTION);
      const actions = kept.log.slice(kept.saved, kept.saved + Math.max(0, room));
      room -= actions.length;
      return actions.length ? [{ kept, actions }] : [];
    });
    const games = parts.map(({ kept: { code, game, house, deal, run, puzzle, log, saved }, actions }) => {
      const after = lastOf(log.slice(0, saved));
      return { code, game, house, deal, run: run && { level: run.level }, puzzle, after, actions };
    });
    const body = { owner: this.owner, now: Date.now(), games };
    const answers: UploadAnswers = await this.request("POST", "/api/logs", body);
    if (parts.some(({ actions }) => actions.some(changesResults))) this.onPlayStored();
    let putOff = null;
    for (const [index, answer] of answers.games.entries()) {
      const { kept, actions } = parts[index];
      if (answer.outcome === "refused" && PASSING_REFUSALS.includes(answer.code)) putOff = answer.reason;
      else await this.#settle(kept, kept.saved + actions.length, answer);
    }
    return putOff;
  }

  /** @param count How much of its log went. */
  async #settle(sent: KeptGame, count: number, answer: UploadAnswer) {
    const level = answer.outcome === "stored" && answer.last === lastOf(sent.log.slice(0, count));
    await this.store.change({ key: sent.key }, (game) => {
      // Otherwise another tab has had an answer meanwhile.
      if (game?.code !== sent.code || game.saved !== sent.saved || game.version !== sent.version) return;
      if (answer.outcome === "refused") return { ...game, refusal: answer.reason };
      if (answer.outcome === "behind") return unsent(game);
      if (answer.outcome === "diverged") return { ...unsent(game), code: answer.code, daily: null };
      return { ...game, saved: count, version: level ? answer.version : game.version };
    });
    if (answer.outcome === "stored" && !level && count === sent.log.length) await this.downloadOne(sent.code);
  }
}
