// The page for playing alone.

import { Board } from "../board/board.js";
import { boot } from "../boot.js";
import { bindCoach } from "../coach/controls.js";
import { bindDealChoice } from "../coach/deal-choice.js";
import { bindActions, offerWayBack } from "../play/actions.js";
import { bindDeals } from "../play/deals.js";
import { bindEnding } from "../play/ending.js";
import { SoloGame } from "../play/game.js";
import { bindHouseRules } from "../play/house.js";
import { bindLesson } from "../play/lesson.js";
import { bindCounter, bindFigures } from "../play/panel.js";
import { openDialog } from "../ui/dialog.js";
import { find, write } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

const game = new SoloGame(boot.view, boot.socket);
const board = new Board(find("#board", HTMLElement), { onMove: (move) => game.client.move(move) });

game.on("deal", () => {
  board.show(game.position, { animate: false });
  if (!game.begun) board.deal();
});
game.on("change", () => board.show(game.position));

let dismissStatus = () => {};
game.on("status", ({ status }) => {
  dismissStatus();
  if (status === "reconnecting")
    dismissStatus = toast("Reconnecting… Your moves are kept.", { sticky: true });
});
game.on("refused", ({ reason }) => toast(reason));
game.on("closed", ({ code, reason }) => {
  if (code === "signed_out") return location.reload();
  write("#closed-reason", reason);
  board.lock(reason);
  openDialog("closed");
});

bindFigures(game);
bindEnding(game, board);
bindHouseRules(game);
bindDealChoice(game);
const lesson = bindLesson(game, board);
bindActions(game, {
  count: bindCounter(game),
  "copy-link": bindDeals(game),
  lesson: lesson.begin,
  ...bindCoach(game, board, lesson.end),
});
game.present();

if (boot.resume) game.client.command({ type: "resume" });
if (boot.displaced) offerWayBack(boot.displaced);
