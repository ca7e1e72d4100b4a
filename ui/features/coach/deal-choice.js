// Any deal, or winnable ones only: the choice, and what this deal is known to be.

import { find, write } from "../../components/dom.js";
import { toast } from "../../components/toast.js";
import { onPreferences, preferences, setPreference } from "../../device/preferences.js";
import { t } from "../../i18n/messages.js";
import { dealAgain } from "../../play/actions.js";

/** @import { SoloGame } from "../../play/game.js" */
/** @import { Preferences } from "../../device/preferences.js" */

/** @param {SoloGame} game */
export function bindDealChoice(game) {
  const dialog = find("#deal-choice", HTMLDialogElement);
  const opener = find("#deal-kind", HTMLElement);
  const choices = [...dialog.querySelectorAll("button")].filter((button) => button.value);
  const deal = () => dealAgain(game).then((reason) => reason && toast(reason));

  const showChoice = () => {
    for (const choice of choices) choice.ariaCurrent = choice.value === preferences.deals ? "true" : null;
    const any = preferences.deals === "any";
    // A deal from a link, or chosen by number, may be neither.
    opener.hidden = Boolean(game.round.daily) || !(any || game.winnable);
    opener.toggleAttribute("data-winnable", !any);
    write("#deal-kind span", any ? t("Any deal") : t("Winnable"));
  };
  onPreferences(showChoice);
  /** A linked deal turns out to be winnable only once the list of those has come. */
  let shown = "";
  game.on("change", () => {
    const now = `${game.round.daily} ${game.winnable}`;
    if (now !== shown) showChoice();
    shown = now;
  });
  dialog.addEventListener("open", () => {
    find("#ungraded", HTMLElement).hidden = !Object.keys(game.round.rules.house).length;
  });
  for (const choice of choices) {
    const value = /** @type {Preferences["deals"]} */ (choice.value);
    choice.addEventListener("click", () => {
      const saved = setPreference("deals", value);
      // Under house rules it is the server that deals, by the choice that it has stored.
      if (Object.keys(preferences.house_rules[game.round.rules.game] ?? {}).length) saved.then(deal);
      else deal();
    });
  }
}
