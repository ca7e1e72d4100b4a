// The commands that a table has not answered, kept on this device so that closing the tab loses none.
// Tabs share it, so each adds and removes only single commands. One that two tabs send counts once.

import { keep, recall } from "../device/owner";
import type { Command } from "../server/protocol";

export class Outbox {
  /** Those that this page sends: its own, and those it has taken up. Oldest first. */
  commands: Command[] = [];
  #name;

  /** @param path The socket's. */
  constructor(path: string) {
    this.#name = `pending:${path}`;
    this.takeUp();
  }

  /** Takes up what other tabs have left, since they may have closed. */
  takeUp() {
    const own = new Set(this.commands.map(({ id }) => id));
    this.commands = [...this.commands, ...this.#kept.filter(({ id }) => !own.has(id))];
  }

  add(command: Command) {
    this.#change((commands) => [...commands, command]);
  }

  remove(id: string | null) {
    this.#change((commands) => commands.filter((command) => command.id !== id));
  }

  clear() {
    this.#change(() => []);
  }

  get #kept(): Command[] {
    return recall(this.#name) ?? [];
  }

  #change(change: (commands: Command[]) => Command[]) {
    this.commands = change(this.commands);
    const kept = change(this.#kept);
    keep(this.#name, kept.length ? kept : null);
  }
}
