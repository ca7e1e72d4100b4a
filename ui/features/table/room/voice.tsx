import { signal } from "@preact/signals";

const MOST_LINES = 6;
const lines = signal<preact.VNode[]>([]);
let count = 0;

/** Says something to a screen reader. */
export function announce(text: string) {
  lines.value = [...lines.peek(), <p key={count++}>{text}</p>].slice(-MOST_LINES);
}

export const Voice = () => (
  <div class="visually-hidden" id="voice" role="log">
    {lines.value}
  </div>
);
