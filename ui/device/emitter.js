/**
 * For things that happen. What has a present value is a signal instead.
 * @template {{type: string}} Message
 */
export class Emitter {
  /** @type {Set<{type: string, listener: (message: any) => unknown}>} */
  #listeners = new Set();

  /**
   * Gives the function that stops it.
   * @template {Message["type"]} Type
   * @param {Type} type @param {(message: Extract<Message, {type: Type}>) => unknown} listener
   */
  on(type, listener) {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** @param {Message} message */
  emit(message) {
    for (const { type, listener } of [...this.#listeners]) if (type === message.type) listener(message);
  }
}
