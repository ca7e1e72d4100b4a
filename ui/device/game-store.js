// The games on this device, in IndexedDB, which every tab shares. What it will not take lasts as long as the page.
//
//   await store.change({ key }, (game) => ({ ...game, saved }));  // in one transaction
//   await store.list(owner, { place: "current" });
//   store.onChange((key, here) => ...);                           // in this tab or another

import { placeOf, sendingOf } from "./kept-game.js";

/** @import { KeptGame } from "./kept-game.js" */
/** @typedef {{key: string} | {code: string}} Name */
/** @typedef {{place: ReturnType<typeof placeOf>} | {sending: ReturnType<typeof sendingOf>}} Kind */

/** Of what is stored. A later one must open every earlier one: see tests/browser/released. */
const VERSION = 1;
/** Safari has been known never to answer. */
const OPENING_MS = 4000;

/** @param {KeptGame} game */
const indexed = (game) => ({ ...game, place: placeOf(game), sending: sendingOf(game) });
/** Only the server needs these any more. @param {ReturnType<typeof indexed>} game */
const isSpent = ({ place, sending }) => place === "done" && sending === "saved";
/** @param {object} game @param {object} wanted */
const matches = (game, wanted) =>
  Object.entries(wanted).every(([field, value]) => Reflect.get(game, field) === value);

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class GameStore {
  #onFault = () => {};
  /** Resolves when a game first fails to be written. @type {Promise<void>} */
  whenFaulty = new Promise((resolve) => {
    this.#onFault = resolve;
  });
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** By key. These hide what IndexedDB has. @type {Map<string, ReturnType<typeof indexed>>} */
  #unwritten = new Map();
  /** @type {Set<(key: string, here: boolean) => void>} */
  #listeners = new Set();
  /** The transactions that still need this page in order to end. @type {Set<IDBTransaction>} */
  #underWay = new Set();
  /** @type {Promise<unknown>} */
  #thawed = Promise.resolve();
  #name;
  #otherTabs;

  constructor(name = "khufu") {
    this.#name = name;
    this.#otherTabs = new BroadcastChannel(`${name}.games`);
    this.#otherTabs.onmessage = ({ data }) => this.#tell(data, false);
  }

  /** Gives the function that stops it. @param {(key: string, here: boolean) => void} listener */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Safari keeps a page for the Back button with its transactions, and the next page waits behind them for ever.
   * So they are called off, and done again later.
   * @param {Promise<unknown>} back Resolves if the player comes back to this page.
   */
  freezeUntil(back) {
    this.#thawed = back;
    for (const transaction of this.#underWay) transaction.abort();
    this.#underWay.clear();
  }

  /** @param {Name} name @returns {Promise<KeptGame | undefined>} */
  async get(name) {
    const stored = await this.#read((games) => lookUp(games, name));
    return this.#overlaid(name, stored);
  }

  /** @param {string} owner @param {Kind} kind @param {number} [limit] @returns {Promise<KeptGame[]>} */
  async list(owner, kind, limit) {
    const [[index, value]] = Object.entries(kind);
    const stored = (await this.#read((games) => games.index(index).getAll([owner, value], limit))) ?? [];
    const unwritten = [...this.#unwritten.values()].filter((game) => matches(game, { owner, ...kind }));
    return [...unwritten, ...stored.filter(({ key }) => !this.#unwritten.has(key))].slice(0, limit);
  }

  /** @param {string} owner @param {Kind} kind */
  async count(owner, kind) {
    if (this.#unwritten.size) return (await this.list(owner, kind)).length;
    const [[index, value]] = Object.entries(kind);
    return (await this.#read((games) => games.index(index).count([owner, value]))) ?? 0;
  }

  /**
   * Keeps what `edit` makes of a game, and gives it. With undefined nothing changes, and null removes the game.
   * @template {KeptGame | null | undefined} Edited
   * @param {Name} name @param {(game: KeptGame | undefined) => Edited} edit It may be called twice.
   * @returns {Promise<Edited>}
   */
  async change(name, edit) {
    /** @type {KeptGame | undefined} */
    let before;
    let after;
    try {
      const [games, stored] = await this.#begin("readwrite", (games) => lookUp(games, name));
      before = this.#overlaid(name, stored);
      after = edit(before);
      const record = after && indexed(after);
      if (record === undefined) return after;
      if (record && !isSpent(record)) games.put(record);
      else games.delete((record ?? before)?.key ?? "");
      games.transaction.commit();
      await new Promise((oncomplete, onabort) => Object.assign(games.transaction, { oncomplete, onabort }));
      this.#unwritten.delete((after ?? before)?.key ?? "");
    } catch {
      this.#database = null;
      before = this.#overlaid(name, before);
      after = edit(before);
      if (after) this.#unwritten.set(after.key, indexed(after));
      else if (after === null && before) this.#unwritten.delete(before.key);
      this.#onFault();
    }
    const key = (after ?? before)?.key;
    if (key) this.#otherTabs.postMessage(key);
    if (key) this.#tell(key, true);
    return after;
  }

  /** @param {Name} name @param {KeptGame | undefined} stored */
  #overlaid(name, stored) {
    const unwritten = [...this.#unwritten.values()].find((game) => matches(game, name));
    return unwritten ?? (stored && this.#unwritten.has(stored.key) ? undefined : stored);
  }

  /** @param {string} key @param {boolean} here */
  #tell(key, here) {
    for (const listener of this.#listeners) listener(key, here);
  }

  /** Undefined if it cannot be read. @template Result @param {(games: IDBObjectStore) => IDBRequest<Result>} ask */
  async #read(ask) {
    try {
      const [, result] = await this.#begin("readonly", ask);
      return result;
    } catch {
      this.#database = null;
    }
  }

  /**
   * A transaction's store, and the answer to its first request.
   * A phone may close the database under a page, so after any failure it is opened anew.
   * @template Result @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => IDBRequest<Result>} ask
   * @returns {Promise<[IDBObjectStore, Result]>}
   */
  async #begin(mode, ask) {
    this.#database ??= this.#open();
    const database = await this.#database;
    await this.#thawed;
    const games = database.transaction("games", mode).objectStore("games");
    const answer = resultOf(ask(games));
    this.#underWay.add(games.transaction);
    try {
      return [games, await answer];
    } catch (error) {
      if (this.#underWay.has(games.transaction)) throw error;
      return this.#begin(mode, ask);
    } finally {
      this.#underWay.delete(games.transaction);
    }
  }

  async #open() {
    const request = indexedDB.open(this.#name, VERSION);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games", { keyPath: "key" });
      games.createIndex("code", "code");
      games.createIndex("place", ["owner", "place"]);
      games.createIndex("sending", ["owner", "sending"]);
    };
    await Promise.race([resultOf(request), new Promise((_, reject) => setTimeout(reject, OPENING_MS))]);
    request.result.onversionchange = () => request.result.close();
    return request.result;
  }
}

/** @param {IDBObjectStore} games @param {Name} name @returns {IDBRequest<KeptGame | undefined>} */
const lookUp = (games, name) => ("key" in name ? games.get(name.key) : games.index("code").get(name.code));
