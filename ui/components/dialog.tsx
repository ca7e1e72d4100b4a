// Modal dialogs, one at a time. `showDialog(<Help />)` shows a component that renders a `Dialog`.
// A button with `data-closes` closes its dialog, and one with `data-opens` opens the page's own of that id.

import { type ComponentChildren, type DialogHTMLAttributes, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { Button, IconButton } from "./buttons";
import { find } from "./dom";
import { raiseToasts } from "./toast";

const host = document.body.appendChild(document.createElement("div"));

export function showDialog(content: ComponentChildren) {
  closeDialog();
  render(content, host);
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(":modal")) dialog.close();
  raiseToasts();
  render(null, host);
}

type Props = Omit<DialogHTMLAttributes, "title" | "onClose"> & {
  id: string;
  title?: ComponentChildren;
  beside?: ComponentChildren;
  stays?: boolean;
  onClose?: () => void;
};

/** One that `stays` has no head, and ignores taps outside it. `beside` joins the title in the head. */
export function Dialog({ id, title, beside, stays, onClose, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement | null>(null);
  const closed = useRef(onClose);
  closed.current = onClose;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    raiseToasts();
    return () => closed.current?.();
  }, []);
  return (
    <dialog id={id} ref={dialog} aria-labelledby={`${id}-title`} data-stays={stays} {...rest}>
      {!stays && title && (
        <div class="dialog-head">
          <h2 id={`${id}-title`}>{title}</h2>
          {beside}
          <IconButton icon="close" label={t("Close")} data-closes />
        </div>
      )}
      {children}
    </dialog>
  );
}

/** Asks before something that cannot be taken back. @param yes The label of the button that goes ahead. */
export const confirmed = (title: string, text: string, yes: string): Promise<boolean> =>
  new Promise((answer) =>
    showDialog(
      <Dialog id="confirm" role="alertdialog" aria-describedby="confirm-text" onClose={() => answer(false)}>
        <div class="stack">
          <h2 id="confirm-title">{title}</h2>
          <p class="muted" id="confirm-text">
            {text}
          </p>
        </div>
        <div class="dialog-actions">
          <Button data-closes label={t("Cancel")} />
          <Button look="danger" id="confirm-yes" data-closes onClick={() => answer(true)} label={yes} />
        </div>
      </Dialog>,
    ),
  );

/** The backdrop's events come from the dialog itself, from outside its box. */
function isOnBackdrop({ target, clientX, clientY }: MouseEvent) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const box = target.getBoundingClientRect();
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

// A drag that starts inside, such as selecting text, must not close the dialog when it ends outside.
let pressedBackdrop = false;
document.addEventListener("pointerdown", (event) => {
  pressedBackdrop = isOnBackdrop(event);
});

/** It runs before a button's own listener, which may then move the focus on the page. */
function openOrClose(event: MouseEvent) {
  const { target } = event;
  if (!(target instanceof Element)) return;
  const dialog = target.closest("dialog");
  const tappedAway = pressedBackdrop && isOnBackdrop(event) && !dialog?.hasAttribute("data-stays");
  if (tappedAway || target.closest("[data-closes]")) dialog?.close();
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (!opens) return;
  closeDialog();
  find(`#${opens}`, HTMLDialogElement).showModal();
  raiseToasts();
}

document.addEventListener("click", openOrClose, { capture: true });
// The event comes late, when another dialog may have taken the place of the one that closed.
document.addEventListener("close", () => document.querySelector("dialog:modal") || closeDialog(), {
  capture: true,
});
// What a dialog speaks of is not what Back leads to.
addEventListener("popstate", closeDialog);
