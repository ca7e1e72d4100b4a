// Sends the account pages' forms as JSON, and shows a refusal beside the field that it is about.

import { find } from "../../components/dom";
import { toast } from "../../components/toast";
import { t } from "../../i18n/messages";
import { ApiError, request } from "../../server/api";

/** @param prepare Gives what to send, or null for nothing. */
export function bindForm(
  form: HTMLFormElement,
  onDone: (answer: any) => void,
  onSignedOut: () => void,
  prepare: (url: string, body: object) => Promise<object | null>,
) {
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const button = event.submitter;
    const flag = button?.getAttribute("name");
    const body = { ...Object.fromEntries(new FormData(form)), ...(flag && { [flag]: true }) };
    clearRefusal(form);
    // A password manager looks for a password field when the form is sent.
    for (const toggle of form.querySelectorAll("[data-reveals]")) reveal(toggle, false);
    button?.setAttribute("aria-disabled", "true");
    try {
      const url = button?.getAttribute("formaction") ?? form.action;
      const prepared = await prepare(url, body);
      if (prepared) return onDone(await request("POST", url, prepared));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "signed_out") return onSignedOut();
      showRefusal(form, error);
    }
    button?.removeAttribute("aria-disabled");
    sending = false;
  });
  for (const toggle of form.querySelectorAll("[data-reveals]")) {
    toggle.addEventListener("click", () => reveal(toggle, fieldOf(toggle).type === "password"));
  }
  // The button that was pressed last tells a password manager whether to offer a saved password or a new one.
  for (const button of form.querySelectorAll("[data-autocomplete]")) {
    const wanted = button.getAttribute("data-autocomplete") ?? "";
    button.addEventListener("click", () => form.password.setAttribute("autocomplete", wanted));
  }
  form.addEventListener("input", () => clearRefusal(form));
  // A form in a dialog starts afresh each time that it is opened.
  document.querySelector(`[data-opens="${form.closest("dialog")?.id}"]`)?.addEventListener("click", () => {
    form.reset();
    clearRefusal(form);
    form.password.focus();
  });
}

function clearRefusal(form: HTMLFormElement) {
  form.querySelector(".field-error")?.replaceChildren();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

function showRefusal(form: HTMLFormElement, { field: name, message }: ApiError) {
  const line = form.querySelector(".field-error");
  if (line) line.textContent = message;
  else toast(message);
  const field = name && form.elements.namedItem(name);
  if (!(field instanceof HTMLInputElement)) return;
  field.ariaInvalid = "true";
  field.focus();
  field.select();
}

function fieldOf(toggle: Element) {
  return find(`#${toggle.getAttribute("data-reveals")}`, HTMLInputElement);
}

function reveal(toggle: Element, shown: boolean) {
  fieldOf(toggle).type = shown ? "text" : "password";
  // Translators: buttons that hide and show a password.
  toggle.textContent = shown ? t("Hide") : t("Show");
}
