// The dialog of deals: this one as a link or as text, one by number, and the games set aside.

import { copyText } from "../components/clipboard.js";
import { openDialog } from "../components/dialog.js";
import { find, set } from "../components/dom.js";
import { dealPath, runPath, solverPath } from "../components/links.js";
import { toast } from "../components/toast.js";
import { LAST_DEAL } from "../engine/shuffle.js";
import { seenText } from "../engine/text.js";
import { t } from "../i18n/messages.js";
import { dealAgain } from "./actions.js";
import { listUnfinished } from "./unfinished.js";

/** @import { SoloGame } from "./game.js" */

/** Gives the actions that copy it, by name. @param {SoloGame} game */
export function bindDeals(game) {
  const dialog = find("#deals", HTMLDialogElement);
  const link = find("#deal-link", HTMLInputElement);
  const number = find("#deal-number", HTMLInputElement);
  const error = find(".field-error", HTMLElement, dialog);

  /** @param {string | null} reason */
  const complain = (reason) => {
    error.textContent = reason;
    number.ariaInvalid = String(Boolean(reason));
  };

  const [solver, run] = [find("#to-solver", HTMLElement), find("#to-run", HTMLElement)];
  const needDeal = document.querySelectorAll("[data-needs-deal]");
  game.on("change", () => {
    const address = link.dataset.origin + dealPath(game.round);
    if (link.value !== address) link.value = address;
    set(solver, "href", solverPath(game.round));
    set(run, "href", runPath(game.round));
    for (const part of needDeal) part.toggleAttribute("hidden", game.round.deal === null);
  });
  dialog.addEventListener("open", () => {
    number.value = "";
    complain(null);
    listUnfinished(game.code);
  });
  find("form", HTMLFormElement, dialog).addEventListener("submit", async (event) => {
    event.preventDefault();
    const digits = number.value.replace(/^\s*#|[\s,]/g, "");
    const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
    const valid = deal >= 1 && deal <= LAST_DEAL;
    const range = t("A deal is a whole number from 1 to {last}.", { last: LAST_DEAL });
    complain(valid ? await dealAgain(game, { deal }) : range);
    if (!error.textContent) dialog.close();
  });

  return {
    "copy-link": async () => {
      const copied = await copyText(link, () => openDialog("deals"));
      toast(copied ? t("Link copied.") : t("Copy the selected link."));
    },
    "copy-position": async () => {
      const text = find("#position-text", HTMLTextAreaElement);
      text.value = seenText(game.position);
      const copied = await copyText(text, () => openDialog("position"));
      toast(copied ? t("Position copied. The solver can read it.") : t("Copy the selected text."));
    },
  };
}
