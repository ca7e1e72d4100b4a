// The admin's forms. Each names its route in `data-posts`, and the page is made anew once it has succeeded.

import "../../shell/shell";
import { find } from "../../components/dom";
import { toast } from "../../components/toast";
import { reasonOf, request } from "../../server/api";
import "../stats/stats.css";
import "../../components/bars.css";
import "./admin-overview.css";
import "./moderation.css";

function bodyOf(form: HTMLFormElement, pressed: HTMLElement | null) {
  const fields = new FormData(form);
  if (!fields.has("hours")) return Object.fromEntries(fields);
  const acts = pressed?.hasAttribute("data-dismiss") ? [] : fields.getAll("acts");
  return { acts, reason: fields.get("reason"), hours: Number(fields.get("hours")) };
}

async function send(form: HTMLFormElement, pressed: HTMLElement | null) {
  if (form.getAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  try {
    await request("POST", form.dataset.posts ?? "", bodyOf(form, pressed));
    location.reload();
  } catch (error) {
    form.removeAttribute("aria-busy");
    const line = form.querySelector(".field-error");
    if (line) line.textContent = reasonOf(error);
    else toast(reasonOf(error));
  }
}

function followChoices(form: HTMLFormElement) {
  find("[data-apply]", HTMLButtonElement, form).disabled = !form.querySelector("[name=acts]:checked");
  find("[data-duration]", HTMLElement, form).hidden = !form.querySelector("[data-timed]:checked");
}

for (const form of document.forms) {
  if (!form.dataset.posts) continue;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form, event.submitter);
  });
  if (form.querySelector("[data-apply]")) form.addEventListener("change", () => followChoices(form));
}

const moments = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time[data-moment]")) {
  time.textContent = moments.format(Number(time.getAttribute("data-moment")));
}
