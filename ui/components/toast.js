import { withSuits } from "./cards/names.js";
import { element, find } from "./dom.js";

const MOST_SHOWN = 3;
const shelf = find("#toasts", HTMLElement);

/**
 * Shows a short message, which screen readers speak too. A sticky one stays until it is dismissed.
 * @param {string} text
 * @param {{action?: {label: string, run: () => unknown}, sticky?: boolean}} [options]
 * @returns {() => void} Dismisses it.
 */
export function toast(text, { action, sticky = false } = {}) {
  const note = element("div", { class: "toast", "data-text": text, "data-sticky": sticky });
  const dismiss = () => note.remove();
  note.append(element("span", {}, ...withSuits(text)));
  if (action) {
    const onclick = () => {
      dismiss();
      action.run();
    };
    note.append(element("button", { type: "button", class: "button primary small", onclick }, action.label));
  }
  const passing = [...shelf.querySelectorAll(".toast:not([data-sticky])")];
  for (const [index, earlier] of passing.entries()) {
    if (earlier.getAttribute("data-text") === text || index <= passing.length - MOST_SHOWN) earlier.remove();
  }
  raiseToasts();
  shelf.append(note);
  if (!sticky) setTimeout(dismiss, (action ? 7000 : 2500) + text.length * 40);
  return dismiss;
}

/** Keeps toasts inside the open modal dialog, since everything outside it is dimmed and inert. */
export function raiseToasts() {
  const modal = [...document.querySelectorAll("dialog:modal")].at(-1);
  const home = modal ?? document.querySelector("[data-notices]") ?? document.body;
  if (shelf.parentElement !== home) home.append(shelf);
}

// A screen reader misses the first message of a region that has only just moved.
raiseToasts();
