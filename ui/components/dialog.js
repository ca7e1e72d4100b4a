import { find } from "./dom.js";
import { raiseToasts } from "./toast.js";

/**
 * Opens a modal dialog in place of any other. The dialog gets an `open` event first, to fill itself.
 * @param {string} id
 */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (dialog.open) return dialog;
  for (const other of document.querySelectorAll("dialog")) if (other.matches(":modal")) other.close();
  dialog.dispatchEvent(new Event("open"));
  dialog.showModal();
  raiseToasts();
  return dialog;
}

/**
 * The backdrop's events come from the dialog itself, from outside its box.
 * @param {MouseEvent} event
 */
function isOnBackdrop({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

// A drag that starts inside, such as selecting text, must not close the dialog when it ends outside.
let pressedBackdrop = false;
document.addEventListener("pointerdown", (event) => {
  pressedBackdrop = isOnBackdrop(event);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const dialog = target.closest("dialog");
  const tappedAway = pressedBackdrop && isOnBackdrop(event) && !dialog?.hasAttribute("data-stays");
  if (tappedAway || target.closest("[data-closes]")) dialog?.close();
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) openDialog(opens);
});

document.addEventListener("close", raiseToasts, { capture: true });
