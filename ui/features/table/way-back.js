// Leaves word of this table for the other pages, which show the way back to it.

import { rememberTable } from "../../shell/way-back.js";

/** @import { Table } from "./table.js" */

/** How long the way back lasts where no time limit settles it. */
const USUAL_MS = 30 * 60_000;

/** @param {Table} table */
export function bindWayBack(table) {
  let wasMember = false;
  const note = () => {
    const { me, closed, round, view, client } = table;
    const isOver = !view.way.hosted && round !== null && client.board?.state !== "playing";
    if (!me || closed || isOver) {
      if (wasMember || isOver) rememberTable(null);
      wasMember = false;
      return;
    }
    wasMember = true;
    const inRound = round !== null && round.phase !== "ended";
    const lasts = inRound && round.ends_at ? round.ends_at - client.now() : USUAL_MS;
    rememberTable({ code: view.code, inRound, until: Date.now() + lasts });
  };
  table.on("company", note);
  addEventListener("pagehide", note);
}
