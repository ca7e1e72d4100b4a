// Around the board: this player's place between their neighbours, and how their round stands.

import { hide, write } from "../../components/dom.js";
import { t } from "../../i18n/messages.js";
import { announce, part, patch } from "../table/parts.js";
import { ENDINGS } from "../table/status.js";
import { placeRow } from "./places.js";
import { stillPlaying } from "./words.js";

/** @import { EventTable } from "./event-table.js" */

/** @param {EventTable} table */
export function bindRound(table) {
  let [said, shown] = ["", ""];
  const show = () => {
    const { round, client, me, places } = table;
    const board = table.stage === "round" ? client.board : null;
    const live = board?.state === "playing" && table.inPlay;
    hide(part("give-up"), !live);
    part("give-up").toggleAttribute("disabled", round?.phase === "countdown");
    hide(part("finish"), !live || !board.stuck);
    const [headline, detail] = board ? status(table) : ["", ""];
    hide(part("status"), !headline);
    write("#status-headline", headline);
    write("#status-detail", detail);
    if (headline && headline !== said) announce(headline);
    said = headline;
    if (!board || !me) return;

    // Their own score does not wait for the next places.
    const score = me.points + (table.inPlay ? board.score : 0);
    const near = places.near.map((row) => (row.member === me.id ? { ...row, name: t("You"), score } : row));
    if (JSON.stringify(near) === shown) return;
    shown = JSON.stringify(near);
    patch(
      part("near"),
      near.map((row) => placeRow(row, me.id)),
    );
  };
  table.on("change", show);
  table.client.on("places", show);
}

/** @param {EventTable} table */
function status(table) {
  const { board } = table.client;
  if (!table.inPlay) return [board?.state === "won" ? ENDINGS.won : t("The round is over"), ""];
  if (board && board.state !== "playing") return [ENDINGS[board.state], stillPlaying(table)];
  return board?.stuck ? [t("Nothing more can score"), t("You have seen the whole stock.")] : ["", ""];
}
