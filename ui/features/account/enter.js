// The form that both signs in and creates an account. Enter signs in, so a mistyped name makes no account.

import { find } from "../../components/dom.js";

/**
 * The button that was pressed last tells a password manager whether to offer a saved password or a new one.
 * @param {HTMLFormElement} form
 */
export function bindWaysIn(form) {
  const password = find("#password", HTMLInputElement, form);
  for (const button of form.querySelectorAll("[data-autocomplete]")) {
    button.addEventListener("click", () => {
      password.setAttribute("autocomplete", button.getAttribute("data-autocomplete") ?? "");
    });
  }
}
