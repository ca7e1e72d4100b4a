/** For things that happen. What has a present value is a signal instead. */
export class Emitter<Message extends { type: string }> {
  #listeners = new Set<{ type: string; listener: (message: any) => unknown }>();

  /** Gives the function that stops it. */
  on<Type extends Message["type"]>(
    type: Type,
    listener: (message: Extract<Message, { type: Type }>) => unknown,
  ) {
    const entry = { type, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  emit(message: Message) {
    for (const { type, listener } of [...this.#listeners]) if (type === message.type) listener(message);
  }
}
