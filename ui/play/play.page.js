// The buttons, keys, dialogs and notices of the page for playing alone.

import "../shell/shell.js";
import "../board/board.css";
import "../components/game/counter.css";
import "./play.css";
import "./play-dialogs.css";
import "../components/game/game-tiles.css";
import "../board/celebration.css";
import { openDialog } from "../components/dialog.js";
import { find, write } from "../components/dom.js";
import { toast } from "../components/toast.js";
import { bindCoach } from "../features/coach/controls.js";
import { bindDealChoice } from "../features/coach/deal-choice.js";
import { t } from "../i18n/messages.js";
import { bindActions, dismissWayBack, tellOfDisplaced } from "./actions.js";
import { bindAfterthoughts } from "./afterthoughts.js";
import { bindDeals } from "./deals.js";
import { bindHouseRules } from "./house.js";
import { bindInstall } from "./install.js";
import { bindLinks } from "./links.js";
import { board, counter, game, lesson } from "./main.js";
import { bindSaving } from "./saving.js";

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

game.opened.then(() => {
  bindHouseRules(game);
  bindDealChoice(game);
  bindActions(game, {
    count: counter.toggle,
    ...bindDeals(game),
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

  // A reload must show this attempt's end, and not begin another.
  history.replaceState(null, "", location.href.replace(/&again$/, ""));
  tellOfDisplaced(game);
  bindAfterthoughts(game);
  bindLinks(game);
  bindInstall(game);
  bindSaving(game);
  find(".play", HTMLElement).removeAttribute("aria-busy");
});
