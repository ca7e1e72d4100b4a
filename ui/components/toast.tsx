import { signal } from "@preact/signals";
import { render } from "preact";
import { reasonOf } from "../server/api";
import { Button } from "./buttons";
import { withSuits } from "./cards/text";
import { find } from "./dom";

type Options = { action?: { label: string; onClick: () => unknown }; sticky?: boolean };
type Toast = Options & { text: string; dismiss: () => void };

const MOST_SHOWN = 3;
const host = find("#toasts", HTMLElement);
const toasts = signal<Toast[]>([]);

/**
 * Shows a short message, which screen readers speak too, and gives the function that dismisses it.
 * A sticky one stays until then.
 */
export function toast(text: string, { action, sticky = false }: Options = {}) {
  const dismiss = () => {
    toasts.value = toasts.peek().filter((each) => each.dismiss !== dismiss);
  };
  const passing = toasts.peek().filter((each) => !each.sticky && each.text !== text);
  const staying = passing.slice(1 - MOST_SHOWN);
  raiseToasts();
  toasts.value = [
    ...toasts.peek().filter((each) => each.sticky || staying.includes(each)),
    { text, action, sticky, dismiss },
  ];
  if (!sticky) setTimeout(dismiss, (action ? 7000 : 2500) + text.length * 40);
  return dismiss;
}

/** Gives the result, or tells the player why the server could not be asked, or refused. */
export async function attempt<Result>(work: Promise<Result> | (() => Result | Promise<Result>)) {
  try {
    return await (typeof work === "function" ? work() : work);
  } catch (error) {
    toast(reasonOf(error));
  }
}

/** Keeps toasts inside the open modal dialog, since everything outside it is dimmed and inert. */
export function raiseToasts() {
  const home =
    document.querySelector("dialog:modal") ?? document.querySelector("[data-notices]") ?? document.body;
  if (host.parentElement !== home) home.append(host);
}

const Toasts = () =>
  toasts.value.map(({ text, action, sticky, dismiss }) => (
    <div key={dismiss} class="toast" data-sticky={sticky || undefined}>
      <span>{withSuits(text)}</span>
      {action && (
        <Button look="primary small" label={action.label} onClick={() => [dismiss(), action.onClick()]} />
      )}
    </div>
  ));

render(<Toasts />, host);
// A screen reader misses the first message of a region that has only just moved.
raiseToasts();
