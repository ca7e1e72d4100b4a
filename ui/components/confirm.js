import { openDialog } from "./dialog.js";
import { write } from "./dom.js";

/**
 * Asks before something that cannot be taken back.
 * @param {string} title @param {string} text @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes) {
  write("#confirm-title", title);
  write("#confirm-text", text);
  write("#confirm-yes", yes);
  const dialog = openDialog("confirm");
  dialog.returnValue = "";
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
