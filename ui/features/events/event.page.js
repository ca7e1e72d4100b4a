// A player's page at an event.

import "../../shell/shell.js";
import "../../board/board.css";
import "../../components/game/counter.css";
import "../../board/celebration.css";
import "../table/table.css";
import "../table/table-door.css";
import "../table/table-round.css";
import "../table/table-chat.css";
import "./event.css";
import "../moderation/report.js";
import { confirmed } from "../../components/confirm.js";
import { t } from "../../i18n/messages.js";
import { boot } from "../../server/boot.js";
import { bindActions } from "../table/actions.js";
import { bindBoards, bindCounter } from "../table/boards.js";
import { bindChat } from "../table/chat.js";
import { bindChatPanel } from "../table/chat-panel.js";
import { bindClock } from "../table/clock.js";
import { ignoreDoubleTaps } from "../table/double-taps.js";
import { bindNotices } from "../table/notices.js";
import { bindPhrases } from "../table/phrases.js";
import { bindWayBack } from "../table/way-back.js";
import { bindBetween } from "./between.js";
import { bindDoor } from "./door.js";
import { EventTable } from "./event-table.js";
import { bindRound } from "./round.js";
import { bindStages } from "./stages.js";

const table = new EventTable(boot.socket, boot.view);

// First, since a part cannot be measured or focused until it is in sight.
bindStages(table);
bindDoor(table);
bindBetween(table);
bindRound(table);
bindClock(table);
bindNotices(table);
bindWayBack(table);
bindChat(table);
bindPhrases(table);
const board = bindBoards(table);
const toggleCounter = bindCounter(table);
const chat = bindChatPanel(table, () => board.focus());
bindActions(table, {
  ...chat,
  write: () => table.event.chat && chat.write(""),
  count: () => {
    toggleCounter();
    chat["close-chat"]("");
  },
  "give-up": async () => {
    if (await confirmed(t("Give up this round?"), t("Your score so far still counts."), t("Give up")))
      table.client.act({ type: "give_up" });
  },
});
ignoreDoubleTaps();
table.present();
