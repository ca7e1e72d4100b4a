/** The time played alone. It runs from the first move to the end, and only while the page is in sight. */
export class Clock {
  #banked;
  #since: number | null = null;

  constructor(ms: number) {
    this.#banked = ms;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  get running() {
    return this.#since !== null;
  }

  run(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.ms;
    this.#since = running ? performance.now() : null;
  }

  /** Follows the server when it knows of more time, as after play in another tab. */
  catchUp(ms: number) {
    this.#banked += Math.max(0, ms - this.ms);
  }

  stopAt(ms: number) {
    this.#banked = ms;
    this.#since = null;
  }
}

/** Such as 0:07, 12:30 or 1:02:03. */
export function formatTime(ms: number) {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}
