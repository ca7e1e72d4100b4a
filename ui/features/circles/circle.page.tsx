// The pages of a circle: starting one, its door, and what its members see.

import "../../shell/shell";
import "../moderation/report";
import { render } from "preact";
import { Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { goToTable } from "../../components/go-to-table";
import { t } from "../../i18n/messages";
import { reasonOf, request } from "../../server/api";
import { boot } from "../../server/boot";
import { offerDeals } from "../daily/starting";
import { Invitation } from "../table/lobby/invitation";
import type { CircleAnswer } from "./protocol";
import { Settings } from "./settings";
import "./circle.css";

function bindForm(form: HTMLFormElement) {
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      const started = await request("POST", form.dataset.posts ?? "", Object.fromEntries(new FormData(form)));
      if (started) location.replace(`/circle/${started.code}`);
      else location.reload();
    } catch (error) {
      find(".field-error", HTMLElement, form).textContent = reasonOf(error);
      sending = false;
    }
  });
}

function bindCircle(circle: CircleAnswer) {
  const api = `/api/circles/${circle.code}`;
  const onTap = (selector: string, act: (button: Element) => void) => {
    for (const button of document.querySelectorAll(selector))
      button.addEventListener("click", () => act(button));
  };
  const invitation = (
    <Invitation
      how={t("They open this link, type a name and join. Nobody needs an account.")}
      lock={circle.locked && t("The circle is locked, so the link lets nobody new in.")}
    />
  );
  offerDeals();
  onTap("#circle-table", (button) => goToTable(button, `${api}/table`));
  onTap("[data-race]", (button) =>
    goToTable(button, `${api}/race`, { member: button.getAttribute("data-race") }),
  );
  onTap("#circle-settings", () => showDialog(<Settings circle={circle} />));
  onTap("#circle-invite", () =>
    showDialog(
      <Dialog id="circle-invitation" title={t("Invite")}>
        {invitation}
      </Dialog>,
    ),
  );
  const inviting = document.querySelector("#inviting");
  if (inviting) render(invitation, inviting);

  // Others have played or joined meanwhile. A dialog or a half-typed name is left alone.
  document.addEventListener("visibilitychange", () => {
    const isInUse = document.querySelector("dialog[open], #join-circle");
    if (!document.hidden && !isInUse && navigator.onLine) location.reload();
  });
}

for (const form of document.forms) if (form.dataset.posts) bindForm(form);
if (boot.circle) bindCircle(boot.circle);
