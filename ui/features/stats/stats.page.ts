// The page of stats and history.

import "../../shell/shell";
import { awaitUnsent } from "../../components/unsent";
import { chartAccuracy } from "./accuracy";
import { writeDates } from "./dates";
import "./deal-again";
import "./stats.css";
import "./history.css";

document.querySelector(".stats-games")?.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const panel of document.querySelectorAll(".stats-game")) {
    panel.toggleAttribute("hidden", panel.id !== target.value);
  }
  chartAccuracy();
});

awaitUnsent();
chartAccuracy();
writeDates();
