// The games on this device, in IndexedDB, which every tab shares. What it will not take lasts as long as the page.
//
//   await store.change({ key }, (game) => ({ ...game, saved }));  // in one transaction
//   await store.list(owner, "current");
//   store.on("change", ({ key, here }) => ...);                   // in this tab or another

import { signal } from "@preact/signals";
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { Emitter } from "./emitter";
import { type KeptGame, STATUSES, sendingOf, statusOf } from "./kept-game";

type Name = { key: string } | { code: string };
type Kind = ReturnType<typeof statusOf | typeof sendingOf>;
type Games = IDBPObjectStore<unknown, ["games"], "games", "readwrite">;

/** Version 2 may hold runs, which a page of version 1 would take for ordinary games. It changes no record. */
const VERSION = 2;
/** Safari has been known never to answer. */
const OPENING_MS = 4000;

/** The stored field and the index of a game's status are called `place`. */
const indexFor = (kind: Kind) => (STATUSES.some((status) => status === kind) ? "place" : "sending");
const indexed = (game: KeptGame) => ({ ...game, place: statusOf(game), sending: sendingOf(game) });
/** Only the server needs these any more. A try with stars stays, in case the server loses it. */
const isSpent = ({ place, sending, stars }: ReturnType<typeof indexed>) =>
  place === "done" && sending === "saved" && !stars;
const matches = (game: object, wanted: object) =>
  Object.entries(wanted).every(([field, value]) => Reflect.get(game, field) === value);
const lookUp = (games: Games, name: Name): Promise<KeptGame | undefined> =>
  "key" in name ? games.get(name.key) : games.index("code").get(name.code);

type Change = { type: "change"; key: string; here: boolean };

export class GameStore extends Emitter<Change> {
  /** True once a game has failed to be written. */
  faulty = signal(false);
  #database: Promise<IDBPDatabase> | null = null;
  /** By key. These hide what IndexedDB has. */
  #unwritten = new Map<string, ReturnType<typeof indexed>>();
  /** The transactions that still need this page in order to end. */
  #underWay = new Set<{ abort: () => void }>();
  #thawed: Promise<unknown> = Promise.resolve();
  #name;
  #otherTabs?: BroadcastChannel;

  /** @param name With null, every game lasts as long as the page, and no other tab hears of it. */
  constructor(name: string | null = "khufu") {
    super();
    this.#name = name;
    if (!name) return;
    this.#otherTabs = new BroadcastChannel(`${name}.games`);
    this.#otherTabs.onmessage = ({ data: key }) => this.emit({ type: "change", key, here: false });
  }

  /**
   * Safari keeps a page for the Back button with its transactions, and the next page waits behind them for ever.
   * So they are called off, and done again later.
   * @param back Resolves if the player comes back to this page.
   */
  freezeUntil(back: Promise<unknown>) {
    this.#thawed = back;
    for (const transaction of this.#underWay) transaction.abort();
    this.#underWay.clear();
  }

  async get(name: Name): Promise<KeptGame | undefined> {
    return this.#overlaid(name, await this.#read((games) => lookUp(games, name)));
  }

  async list(owner: string, kind: Kind, limit?: number): Promise<KeptGame[]> {
    const index = indexFor(kind);
    const stored = (await this.#read((games) => games.index(index).getAll([owner, kind], limit))) ?? [];
    const unwritten = [...this.#unwritten.values()].filter((game) => matches(game, { owner, [index]: kind }));
    return [...unwritten, ...stored.filter(({ key }) => !this.#unwritten.has(key))].slice(0, limit);
  }

  async count(owner: string, kind: Kind) {
    if (this.#unwritten.size) return (await this.list(owner, kind)).length;
    return (await this.#read((games) => games.index(indexFor(kind)).count([owner, kind]))) ?? 0;
  }

  /** All who have a game in IndexedDB. */
  async owners() {
    const found = await this.#read(async (games) => {
      const owners = [];
      let at = await games.index("place").openKeyCursor(null, "nextunique");
      for (; at; at = await at.continue()) owners.push((at.key as string[])[0]);
      return owners;
    });
    return found ?? [];
  }

  /**
   * Keeps what `edit` makes of a game, and gives it. With undefined nothing changes, and null removes the game.
   * @param edit It may be called more than once.
   */
  async change<Edited extends KeptGame | null | undefined>(
    name: Name,
    edit: (game: KeptGame | undefined) => Edited,
  ): Promise<Edited> {
    let before: KeptGame | undefined;
    let after: Edited;
    try {
      after = await this.#transact("readwrite", async (games) => {
        before = this.#overlaid(name, await lookUp(games, name));
        const edited = edit(before);
        const record = edited && indexed(edited);
        if (record === undefined) return edited;
        const written =
          record && !isSpent(record) ? games.put(record) : games.delete((record ?? before)?.key ?? "");
        // From here on the browser finishes it, even if the page goes.
        this.#underWay.delete(games.transaction);
        games.transaction.commit();
        await written;
        return edited;
      });
      if (after === undefined) return after;
      this.#unwritten.delete((after ?? before)?.key ?? "");
    } catch {
      before = this.#overlaid(name, before);
      after = edit(before);
      if (after) this.#unwritten.set(after.key, indexed(after));
      else if (after === null && before) this.#unwritten.delete(before.key);
      this.faulty.value = true;
    }
    const key = (after ?? before)?.key;
    if (key) this.#otherTabs?.postMessage(key);
    if (key) this.emit({ type: "change", key, here: true });
    return after;
  }

  #overlaid(name: Name, stored: KeptGame | undefined) {
    const unwritten = [...this.#unwritten.values()].find((game) => matches(game, name));
    return unwritten ?? (stored && this.#unwritten.has(stored.key) ? undefined : stored);
  }

  /** Undefined if it cannot be read. */
  #read<Result>(ask: (games: Games) => Promise<Result>) {
    return this.#transact("readonly", ask).catch(() => undefined);
  }

  /** A browser may close the connection at any time, so work that fails is done once more on a new one. */
  async #transact<Result>(
    mode: IDBTransactionMode,
    work: (games: Games) => Promise<Result>,
    again = true,
  ): Promise<Result> {
    this.#database ??= this.#open();
    const [database, thawed] = [await this.#database, this.#thawed];
    await thawed;
    try {
      const transaction = database.transaction("games", mode);
      this.#underWay.add(transaction);
      const worked = work(transaction.store as Games).finally(() => this.#underWay.delete(transaction));
      return (await Promise.all([worked, transaction.done]))[0];
    } catch (error) {
      if (thawed !== this.#thawed) return this.#transact(mode, work, again);
      this.#database = null;
      database.close();
      if (again) return this.#transact(mode, work, false);
      throw error;
    }
  }

  async #open() {
    if (!this.#name) throw new Error("This store has no database.");
    const opening = openDB(this.#name, VERSION, {
      upgrade(database, from) {
        if (from) return;
        const games = database.createObjectStore("games", { keyPath: "key" });
        games.createIndex("code", "code");
        games.createIndex("place", ["owner", "place"]);
        games.createIndex("sending", ["owner", "sending"]);
      },
      blocking: async () => (await opening).close(),
    });
    try {
      await Promise.race([opening, new Promise((_, reject) => setTimeout(reject, OPENING_MS))]);
      return await opening;
    } catch (error) {
      this.#database = null;
      throw error;
    }
  }
}
