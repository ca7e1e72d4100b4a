// The buttons, keys, dialogs and notices of the page for playing alone.

import { boot } from "../../boot.js";
import { t } from "../../i18n/messages.js";
import { openDialog } from "../../ui/dialog.js";
import { write } from "../../ui/dom.js";
import { toast } from "../../ui/toast.js";
import { bindActions, dismissWayBack, offerWayBack } from "./actions.js";
import { bindCoach } from "./coach/controls.js";
import { bindDealChoice } from "./coach/deal-choice.js";
import { bindDeals } from "./deals.js";
import { bindHouseRules } from "./house.js";
import { board, game, lesson, toggleCounter } from "./main.js";

let dismissStatus = () => {};
game.on("status", ({ status }) => {
  dismissStatus();
  if (status === "reconnecting")
    dismissStatus = toast(t("Reconnecting… Your moves are kept."), { sticky: true });
  if (status === "busy")
    dismissStatus = toast(t("The server is busy. Your moves are kept."), { sticky: true });
});
game.on("refused", ({ reason }) => toast(reason));
game.on("closed", ({ code, reason }) => {
  if (code === "signed_out") return location.reload();
  write("#closed-reason", reason);
  board.lock(reason);
  openDialog("closed");
});

game.on("deal", () => {
  const open = game.round.rules.open_stock;
  document.querySelector("#help-stock")?.toggleAttribute("hidden", open);
  document.querySelector("#help-open-stock")?.toggleAttribute("hidden", !open);
});

bindHouseRules(game);
bindDealChoice(game);
bindActions(game, {
  count: toggleCounter,
  "copy-link": bindDeals(game),
  lesson: lesson.begin,
  ...bindCoach(game, board, (shown) => {
    lesson.standBy(shown);
    if (shown) dismissWayBack();
  }),
});

// It lies over the score on a phone, and whoever plays on has made their choice.
let lastCommand = game.board.last;
game.on("deal", () => {
  lastCommand = game.board.last;
});
game.on("change", () => game.board.last !== lastCommand && game.board.moves && dismissWayBack());

if (boot.displaced) offerWayBack(boot.displaced);
