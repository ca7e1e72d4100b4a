// The dialog for reporting a name or a message. A button opens it with `data-report`, its place, and
// `data-code`. The server lists what there is to choose from.

import "./report.css";
import { openDialog } from "../../components/dialog.js";
import { element, find, write } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { t } from "../../i18n/messages.js";
import { ApiError, request } from "../../server/api.js";

/** @typedef {{subject: string, name: string, text: string | null}} Reportable */

const form = find("#report form", HTMLFormElement);
const send = find("#report-send", HTMLButtonElement);
let where = { place: "", code: "" };

/** @param {string} place @param {string} code */
async function open(place, code) {
  where = { place, code };
  /** @type {{reportable: Reportable[]}} */
  const { reportable } = await request("GET", `/api/reportable?${new URLSearchParams(where)}`);
  if (!reportable.length) return toast(t("There is nobody here to report."));
  form.reset();
  write("#report-error", "");
  fill(
    "#report-messages",
    reportable.filter(({ text }) => text !== null),
  );
  fill(
    "#report-names",
    reportable.filter(({ text }) => text === null),
  );
  if (reportable.length === 1) find("[name=subject]", HTMLInputElement, form).checked = true;
  send.disabled = reportable.length > 1;
  openDialog("report");
  find(".report-choices", HTMLElement).scrollTop = 0;
}

/** @param {string} selector @param {Reportable[]} choices */
function fill(selector, choices) {
  find(selector, HTMLElement).hidden = !choices.length;
  find(`${selector} div`, HTMLElement).replaceChildren(...choices.map(choice));
}

/** @param {Reportable} reportable */
function choice({ subject, name, text }) {
  const words = [element("b", {}, element("bdi", {}, name)), " ", text !== null && element("bdi", {}, text)];
  return element(
    "label",
    {},
    element("input", { type: "radio", name: "subject", value: subject }),
    element("span", {}, ...words),
  );
}

/** @param {unknown} error */
function reasonOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

form.addEventListener("input", () => {
  send.disabled = !new FormData(form).has("subject");
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  send.disabled = true;
  try {
    await request("POST", "/api/reports", { ...where, ...Object.fromEntries(new FormData(form)) });
    find("#report", HTMLDialogElement).close();
    toast(t("Thank you. Your report has been sent."));
  } catch (error) {
    write("#report-error", reasonOf(error));
    send.disabled = false;
  }
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-report]");
  if (!(button instanceof HTMLElement)) return;
  open(button.dataset.report ?? "", button.dataset.code ?? "").catch((error) => toast(reasonOf(error)));
});
