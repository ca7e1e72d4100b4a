import { remember } from "../../device/storage.js";

const KEY = "khufu.muted";
const MOST_KEPT = 200;

const stored = () => remember(KEY)?.split(" ") ?? [];

/** Whose messages this device hides. Nobody else learns of it. */
export class Mutes {
  #entries = stored();
  #code;
  #onChange;

  /** @param {string} code The table's. @param {() => void} onChange */
  constructor(code, onChange) {
    this.#code = code;
    this.#onChange = onChange;
    addEventListener("storage", ({ key }) => {
      if (key !== KEY) return;
      this.#entries = stored();
      onChange();
    });
  }

  /** @param {string | null} member */
  has(member) {
    return this.#entries.includes(`${this.#code}/${member}`);
  }

  /** @param {string} member */
  toggle(member) {
    const entry = `${this.#code}/${member}`;
    const others = this.#entries.filter((each) => each !== entry);
    this.#entries = this.has(member) ? others : [...others, entry].slice(-MOST_KEPT);
    remember(KEY, this.#entries.join(" "));
    this.#onChange();
  }
}
