// The page behind a challenge's link.

import "../../shell/shell";
import "../moderation/report";
import { render } from "preact";
import { find } from "../../components/dom";
import { LinkField } from "../../components/fields";
import { goToTable } from "../../components/go-to-table";
import { setPreference } from "../../device/preferences";
import { t } from "../../i18n/messages";
import { boot } from "../../server/boot";
import { Sender } from "./challenge";
import "./race.css";

document.querySelector("#accept")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = find("#accept input", HTMLInputElement).value.trim();
  if (name) setPreference("nickname", name);
  goToTable(find("#accept button", HTMLElement), `/api/challenges/${boot.code}/accept`, { name });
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
