// The page behind a challenge's link.

import { boot } from "../../boot.js";
import { preferences, setPreference } from "../../preferences.js";
import { find } from "../../ui/dom.js";
import { goToTable } from "../../ui/go-to-table.js";
import { bindLinkField } from "../../ui/link-field.js";

document.querySelector("#accept")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = find("#accept input", HTMLInputElement).value.trim();
  if (name !== preferences.nickname) await setPreference("nickname", name);
  goToTable(`/api/challenges/${boot.code}/accept`);
});
if (document.querySelector("#own-link")) bindLinkField("own-link");
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
