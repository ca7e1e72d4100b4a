// The form that both creates an account and signs in.

import { find } from "../../ui/dom.js";
import { clearRefusal } from "./forms.js";

/**
 * Either button sends the form once it is filled in. Pressed before that, a button becomes the first one, which
 * Enter presses, and tells a password manager whether to offer a saved password or a new one.
 * @param {HTMLFormElement} form
 */
export function bindWaysIn(form) {
  const ways = find(".account-ways", HTMLElement, form);
  const password = find("#password", HTMLInputElement, form);
  const note = find("#password-note", HTMLElement, form);
  const buttons = [...ways.querySelectorAll("button")];

  for (const button of buttons) {
    button.addEventListener("click", (event) => {
      const empty = form.querySelector("input:invalid");
      if (button.matches(".primary") || !(empty instanceof HTMLInputElement)) return;
      event.preventDefault();
      for (const other of buttons) other.classList.toggle("primary", other === button);
      ways.prepend(button.parentElement ?? button);
      find("h2", HTMLElement, form).textContent = button.dataset.heading ?? "";
      password.setAttribute("autocomplete", button.dataset.autocomplete ?? "");
      note.hidden = password.autocomplete !== "new-password";
      if (note.hidden) password.removeAttribute("aria-describedby");
      else password.setAttribute("aria-describedby", note.id);
      clearRefusal(form);
      empty.focus();
    });
  }
}
