// The pages of a circle: starting one, its door, and what its members see.

import "../../shell/shell";
import "../moderation/report";
import { render } from "preact";
import { Dialog, showDialog } from "../../components/dialog";
import { find } from "../../components/dom";
import { goToTable } from "../../components/go-to-table";
import { inTurn, t } from "../../i18n/messages";
import { askSolver, reasonOf, request, WARMING_UP } from "../../server/api";
import { boot } from "../../server/boot";
import { Invitation } from "../table/lobby/invitation";
import type { CircleAnswer } from "./protocol";
import { Settings } from "./settings";
import "./circle.css";

let busy = false;

/** Once at a time. `ask` leaves the page, or fails with a reason that is shown in `status`. */
async function goAhead(status: HTMLElement, ask: () => Promise<void>) {
  if (busy) return;
  busy = true;
  try {
    await ask();
  } catch (error) {
    status.textContent = reasonOf(error);
    busy = false;
  }
}

function bindForm(form: HTMLFormElement) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    goAhead(find(".field-error", HTMLElement, form), async () => {
      const started = await request("POST", form.dataset.posts ?? "", Object.fromEntries(new FormData(form)));
      if (started) location.replace(`/circle/${started.code}`);
      else location.reload();
    });
  });
}

function startDeal({ game, day }: CircleAnswer) {
  const status = find("#circle-status", HTMLElement);
  const onWait = () => status.replaceChildren(inTurn(WARMING_UP, t("Your clock has not started.")));
  goAhead(status, async () =>
    location.assign((await askSolver("/api/daily", { game, day }, { onWait })).url),
  );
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
  onTap("#circle-start", () => startDeal(circle));
  onTap("#circle-table", () => goToTable(`${api}/table`));
  onTap("[data-race]", (button) => goToTable(`${api}/race`, { member: button.getAttribute("data-race") }));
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

  // Start must never open yesterday's deal, unranked, for someone who meant today's.
  const midnight = Date.now() + circle.next_in;
  setInterval(() => Date.now() >= midnight && !busy && location.reload(), 1000);
  // Others have played or joined meanwhile. A dialog or a half-typed name is left alone.
  document.addEventListener("visibilitychange", () => {
    const isInUse = busy || document.querySelector("dialog[open], #join-circle");
    if (!document.hidden && !isInUse && navigator.onLine) location.reload();
  });
}

for (const form of document.forms) if (form.dataset.posts) bindForm(form);
if (boot.circle) bindCircle(boot.circle);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
