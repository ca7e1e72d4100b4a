// The dialog of deals: a link to this one, one by number, and the games set aside.

import { ApiError, request } from "../../api.js";
import { t } from "../../i18n/messages.js";
import { copyText } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { element, find } from "../../ui/dom.js";
import { dealPath } from "../../ui/links.js";
import { toast } from "../../ui/toast.js";
import { dealAgain } from "./actions.js";

/** @import { House } from "../../protocol.js" */
/** @import { SoloGame } from "./game.js" */
/** @typedef {{code: string, name: string, house: House, deal: unknown, score: number, goal: number}} Unfinished */

const LAST_DEAL = 2 ** 31 - 1;

/** Gives the function that copies the link. @param {SoloGame} game */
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

  const needDeal = document.querySelectorAll("[data-needs-deal]");
  game.on("change", () => {
    const address = link.dataset.origin + dealPath(game.round);
    if (link.value !== address) link.value = address;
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

  return async () => {
    const copied = await copyText(link, () => openDialog("deals"));
    toast(copied ? t("Link copied.") : t("Copy the selected link."));
  };
}

/** @param {string} current */
async function listUnfinished(current) {
  const section = find("#unfinished", HTMLElement);
  const list = find(".menu-list", HTMLElement, section);
  try {
    /** @type {{games: Unfinished[]}} */
    const { games } = await request("GET", "/api/games/unfinished");
    list.replaceChildren(...games.filter(({ code }) => code !== current).map(unfinishedRow));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    list.replaceChildren(element("p", { class: "muted" }, error.message));
  }
  section.hidden = !list.children.length;
}

/** @param {Unfinished} game */
function unfinishedRow({ code, name, house, deal, score, goal }) {
  const details = [
    typeof deal === "number" && t("deal {number}", { number: String(deal) }),
    Object.keys(house).length && t("house rules"),
  ];
  return element(
    "a",
    { href: `/t/${code}` },
    element(
      "span",
      {},
      element("b", {}, name),
      " ",
      element("small", {}, details.filter(Boolean).join(" · ")),
    ),
    element("span", { class: "badge" }, t("{score} of {goal}", { score, goal })),
  );
}
