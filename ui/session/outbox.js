// The commands that a table has not answered, kept on this device so that closing the tab loses none.
// Tabs share it, so each adds and removes only single commands. One that two tabs send counts once.

import { keep, recall } from "../device/owner.js";

/** @import { Command } from "../server/protocol.js" */

export class Outbox {
  /** Those that this page sends: its own, and those it has taken up. Oldest first. @type {Command[]} */
  commands = [];
  #name;

  /** @param {string} path The socket's. */
  constructor(path) {
    this.#name = `pending:${path}`;
    this.takeUp();
  }

  /** Takes up what other tabs have left, since they may have closed. */
  takeUp() {
    const own = new Set(this.commands.map(({ id }) => id));
    this.commands = [...this.commands, ...this.#kept.filter(({ id }) => !own.has(id))];
  }

  /** @param {Command} command */
  add(command) {
    this.#change((commands) => [...commands, command]);
  }

  /** @param {string | null} id */
  remove(id) {
    this.#change((commands) => commands.filter((command) => command.id !== id));
  }

  clear() {
    this.#change(() => []);
  }

  /** @returns {Command[]} */
  get #kept() {
    return recall(this.#name) ?? [];
  }

  /** @param {(commands: Command[]) => Command[]} change */
  #change(change) {
    this.commands = change(this.commands);
    const kept = change(this.#kept);
    keep(this.#name, kept.length ? kept : null);
  }
}
