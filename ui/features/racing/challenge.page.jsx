// The page behind a challenge's link.

import "../../shell/shell.js";
import "../moderation/report.jsx";
import { render } from "preact";
import { find } from "../../components/dom.js";
import { LinkField } from "../../components/fields.jsx";
import { goToTable } from "../../components/go-to-table.js";
import { setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { Sender } from "./sender.jsx";
import "./race.css";

document.querySelector("#accept")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = find("#accept input", HTMLInputElement).value.trim();
  if (name) setPreference("nickname", name);
  goToTable(`/api/challenges/${boot.code}/accept`, { name });
});
const sharing = document.querySelector("#sharing");
if (sharing) {
  const url = sharing.textContent ?? "";
  sharing.replaceChildren();
  render(
    <>
      <Sender code={boot.code} name={boot.name} />
      <LinkField id="own-link" label={t("Link to the challenge")} url={url} />
    </>,
    sharing,
  );
}
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
