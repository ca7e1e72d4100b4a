// The page behind a challenge's link.

import "../../shell/shell.js";
import "./race.css";
import "../moderation/report.js";
import { find } from "../../components/dom.js";
import { goToTable } from "../../components/go-to-table.js";
import { bindLinkField } from "../../components/link-field.js";
import { preferences, setPreference } from "../../device/preferences.js";
import { boot } from "../../server/boot.js";

document.querySelector("#accept")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = find("#accept input", HTMLInputElement).value.trim();
  if (name !== preferences.nickname) await setPreference("nickname", name);
  goToTable(`/api/challenges/${boot.code}/accept`);
});
if (document.querySelector("#own-link")) bindLinkField("own-link");
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
