// The page of a table among friends.

import { boot } from "../boot.js";
import { bindActions } from "../table/actions.js";
import { bindBoards, bindCounter } from "../table/boards.js";
import { bindChat } from "../table/chat.js";
import { bindChatPanel } from "../table/chat-panel.js";
import { bindClock } from "../table/clock.js";
import { bindDoor, bindRename } from "../table/door.js";
import { bindInvitation } from "../table/invitation.js";
import { bindNotices } from "../table/notices.js";
import { bindReplay } from "../table/replay.js";
import { bindResults } from "../table/results.js";
import { bindRivals } from "../table/rivals.js";
import { bindSeats } from "../table/seats.js";
import { bindSetup } from "../table/setup.js";
import { bindStages } from "../table/stages.js";
import { bindStatus } from "../table/status.js";
import { Table } from "../table/table.js";

const table = new Table(boot.socket, boot.view);

// First, since a part cannot be measured or focused until it is in sight.
bindStages(table);
bindDoor(table);
bindRename(table);
bindSetup(table);
bindRivals(table);
bindStatus(table);
bindClock(table);
bindResults(table);
bindNotices(table);
bindChat(table);
const board = bindBoards(table);
const toggleCounter = bindCounter(table);
const chat = bindChatPanel(table, () => board.focus());
bindActions(table, {
  ...bindSeats(table),
  ...bindInvitation(table),
  ...bindReplay(table),
  ...chat,
  count: () => {
    toggleCounter();
    chat["close-chat"]("");
  },
});
table.present();
