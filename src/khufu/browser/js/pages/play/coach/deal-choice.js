// Any deal, or winnable ones only: the choice beside New deal, and the offer after a hopeless deal.

import { boot } from "../../../boot.js";
import { onPreferences, preferences, setPreference } from "../../../preferences.js";
import { askSolver, reasonOf } from "../../../ui/coach/ask.js";
import { find } from "../../../ui/dom.js";
import { toast } from "../../../ui/toast.js";
import { dealAgain } from "../actions.js";

/** @import { SoloGame } from "../game.js" */
/** @import { Preferences } from "../../../preferences.js" */

/** @param {SoloGame} game */
export function bindDealChoice(game) {
  const dialog = find("#deal-choice", HTMLDialogElement);
  const opener = find("#deal-kind", HTMLElement);
  const choices = [...dialog.querySelectorAll("button")].filter((button) => button.value);
  const deal = () => dealAgain(game).then((reason) => reason && toast(reason));

  const showChoice = () => {
    for (const choice of choices) choice.ariaCurrent = choice.value === preferences.deals ? "true" : null;
    opener.dataset.deals = preferences.deals;
    find("span", HTMLElement, opener).textContent = find("[aria-current] b", HTMLElement, dialog).textContent;
  };
  onPreferences(showChoice);
  showChoice();
  dialog.addEventListener("open", () => {
    find("#ungraded", HTMLElement).hidden = !Object.keys(game.round.rules.house).length;
  });
  for (const choice of choices) {
    const value = /** @type {Preferences["deals"]} */ (choice.value);
    choice.addEventListener("click", () => setPreference("deals", value).then(deal));
  }

  bindOffer(game);
  // A page never waits for the solver, and only the solver can find a winnable deal under this house rule.
  const unasked = boot.socket.includes("?") && !new URLSearchParams(location.search).get("deal");
  if (unasked && preferences.deals !== "any" && game.round.rules.house.clear_all && !game.begun) deal();
}

/** @param {SoloGame} game */
function bindOffer(game) {
  const offer = find("#ending-offer", HTMLElement);
  /** The lost game that the offer is about. */
  let lost = "";
  game.on("change", async () => {
    const { code, round, board, begun } = game;
    const defeated = begun && (board.state === "lost" || board.state === "gave_up");
    const now = defeated && !round.daily && preferences.deals === "any" ? code : "";
    if (now === lost) return;
    lost = now;
    offer.hidden = true;
    if (!lost) return;
    await game.stored();
    const wanted = () => lost === code && game.round.phase === "ended";
    const answer = await askSolver(`/api/games/${code}/outlook`, {}, { wanted }).catch(reasonOf);
    if (answer?.state !== "never_winnable") return;
    offer.hidden = false;
    find("#ending-retry", HTMLElement).hidden = true;
  });
}
