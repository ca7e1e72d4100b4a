// The page of stats and history.

import { writeDates } from "./dates.js";
import { bindDealAgain } from "./deal-again.js";

document.querySelector(".stats-games")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const panel of document.querySelectorAll(".stats-game")) {
    panel.toggleAttribute("hidden", panel.id !== target.value);
  }
});

writeDates();
bindDealAgain();
