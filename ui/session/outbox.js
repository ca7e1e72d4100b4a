// The commands that a table has not answered, kept on this device so that closing the tab loses none.
// Tabs share it, so each adds and removes only single commands. One that two tabs send counts once.

/** @import { Command } from "../server/protocol.js" */

export class Outbox {
  /** Those that this page sends: its own, and those it has taken up. Oldest first. @type {Command[]} */
  commands = [];
  #key;

  /** @param {string} path The socket's. */
  constructor(path) {
    this.#key = `khufu.pending:${path.split("?")[0]}`;
    this.#change((kept) => {
      // An earlier release kept them with the tab.
      this.commands = [...JSON.parse(sessionStorage.getItem(this.#key) ?? "[]"), ...kept];
      sessionStorage.removeItem(this.#key);
      return this.commands;
    });
  }

  /** Takes up what other tabs have left, since they may have closed. */
  takeUp() {
    this.#change((kept) => {
      const own = new Set(this.commands.map(({ id }) => id));
      this.commands = [...this.commands, ...kept.filter(({ id }) => !own.has(id))];
      return kept;
    });
  }

  /** @param {Command} command */
  add(command) {
    this.commands = [...this.commands, command];
    this.#change((kept) => [...kept, command]);
  }

  /** @param {string | null} id */
  remove(id) {
    const others = (/** @type {Command[]} */ commands) => commands.filter((command) => command.id !== id);
    this.commands = others(this.commands);
    this.#change(others);
  }

  clear() {
    this.commands = [];
    this.#change(() => []);
  }

  /** @param {(kept: Command[]) => Command[]} change */
  #change(change) {
    try {
      const kept = change(JSON.parse(localStorage.getItem(this.#key) ?? "[]"));
      if (kept.length) localStorage.setItem(this.#key, JSON.stringify(kept));
      else localStorage.removeItem(this.#key);
    } catch {
      // Without storage, commands last only as long as the page.
    }
  }
}
