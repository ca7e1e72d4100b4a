// The page of a table among friends.

import "../../shell/shell.js";
import "../../board/board.css";
import "../../components/game/counter.css";
import "../../components/game/replay.css";
import "../../board/celebration.css";
import "./table.css";
import "./table-door.css";
import "./table-lobby.css";
import "./table-rivals.css";
import "./table-round.css";
import "./table-results.css";
import "./table-chat.css";
import "../moderation/report.js";
import { boot } from "../../server/boot.js";
import { offerChallenge } from "../racing/challenge.js";
import { bindActions } from "./actions.js";
import { bindBoards, bindCounter } from "./boards.js";
import { bindChat } from "./chat.js";
import { bindChatPanel } from "./chat-panel.js";
import { bindClock } from "./clock.js";
import { bindDoor, bindRename } from "./door.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { bindInvitation } from "./invitation.js";
import { bindMatch } from "./match.js";
import { bindNotices } from "./notices.js";
import { bindPhrases } from "./phrases.js";
import { bindReplay } from "./replay.js";
import { bindResults } from "./results.js";
import { bindRivals } from "./rivals.js";
import { bindSeats } from "./seats.js";
import { bindSetup } from "./setup.js";
import { bindStages } from "./stages.js";
import { bindStatus } from "./status.js";
import { Table } from "./table.js";
import { bindWayBack } from "./way-back.js";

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
bindWayBack(table);
bindChat(table);
bindPhrases(table);
const board = bindBoards(table);
const toggleCounter = bindCounter(table);
const chat = bindChatPanel(table, () => board.focus());
const challenge = () => offerChallenge(table.view.code, table.round?.number ?? 0);
bindActions(table, {
  challenge,
  ...bindMatch(table, challenge),
  ...bindSeats(table),
  ...bindInvitation(table),
  ...bindReplay(table),
  ...chat,
  count: () => {
    toggleCounter();
    chat["close-chat"]("");
  },
});
ignoreDoubleTaps();
table.present();
