// The page of stats and history.

import "../../shell/shell.js";
import "./stats.css";
import "../../components/bars.css";
import "./history.css";
import { claimed, isCutOff, onExchange, store } from "../../device/device.js";
import { isOnBoard } from "../../device/kept-game.js";
import { owner } from "../../device/owner.js";
import { chartAccuracy } from "./accuracy.js";
import { writeDates } from "./dates.js";
import { bindDealAgain } from "./deal-again.js";

document.querySelector(".stats-games")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const panel of document.querySelectorAll(".stats-game")) {
    panel.toggleAttribute("hidden", panel.id !== target.value);
  }
  chartAccuracy();
});

/** The page was made without the moves that are still on this device, so it is fetched again once they are sent. */
async function awaitUnsavedMoves() {
  await claimed;
  const waiting = await store.list(owner, { sending: "waiting" }, 10);
  if (waiting.some(({ log, saved }) => log.slice(saved).some(isOnBoard)))
    onExchange(() => isCutOff() || location.reload());
}

awaitUnsavedMoves();
chartAccuracy();
writeDates();
bindDealAgain();
