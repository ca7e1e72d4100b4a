// The page of stats and history.

import "../../shell/shell.js";
import { awaitUnsent } from "../../components/unsent.jsx";
import { chartAccuracy } from "./accuracy.jsx";
import { writeDates } from "./dates.js";
import "./deal-again.js";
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
