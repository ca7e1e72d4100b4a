// The page behind a challenge's link.

import "../../shell/shell.js";
import "../moderation/report.jsx";
import { render } from "preact";
import { find } from "../../components/dom.js";
import { LinkField } from "../../components/fields.jsx";
import { goToTable } from "../../components/go-to-table.js";
import { preferences, setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import "./race.css";

document.querySelector("#accept")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = find("#accept input", HTMLInputElement).value.trim();
  if (name !== preferences.nickname) await setPreference("nickname", name);
  goToTable(`/api/challenges/${boot.code}/accept`);
});
const sharing = document.querySelector("#sharing");
if (sharing) {
  const url = sharing.textContent ?? "";
  sharing.replaceChildren();
  render(<LinkField id="own-link" label={t("Link to the challenge")} url={url} />, sharing);
}
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
