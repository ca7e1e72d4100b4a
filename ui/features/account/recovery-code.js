import { find } from "../../components/dom.js";
import { raiseToasts, toast } from "../../components/toast.js";
import { t } from "../../i18n/messages.js";

/**
 * Shows a new recovery code in place of the page. The server has kept only its hash.
 * @param {{username: string, recovery_code: string}} answer
 * @param {() => void} onSaved
 */
export function showRecoveryCode({ username, recovery_code: code }, onSaved) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  raiseToasts();
  const page = find("#account", HTMLElement);
  page.replaceChildren(find("#code-template", HTMLTemplateElement).content);
  // With the form gone, a change of address is a password manager's cue to offer saving.
  history.replaceState(null, "", "/account");

  const field = find("input", HTMLInputElement, page);
  field.value = code;
  find("[data-username]", HTMLElement, page).textContent = username;
  const note = [
    "Khufu",
    t("Username: {username}", { username }),
    t("Recovery code: {code}", { code }),
    t("Use it at {url}", { url: `${location.origin}/account/recover` }),
  ];
  // Unseen marks of direction would be copied along with the code.
  const text = note.join("\n").replace(/[\u2068\u2069]/g, "");
  find("[download]", HTMLAnchorElement, page).href = URL.createObjectURL(
    new Blob([`${text}\n`], { type: "text/plain" }),
  );
  find("[data-copy]", HTMLElement, page).addEventListener("click", () => {
    field.select();
    toast(document.execCommand("copy") ? t("Code copied.") : t("Copy the selected code."));
  });
  find("[data-done]", HTMLElement, page).addEventListener("click", ({ detail }) => {
    // The second half of a double click on the form's button may land here.
    if (detail < 2) onSaved();
  });
  find("h1", HTMLElement, page).focus();
}
