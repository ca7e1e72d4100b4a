// In Together, a card that someone has picked up glows in their colour and bears their name.

import { spokenName } from "../../components/cards/names.js";
import { t } from "../../i18n/messages.js";
import { announce, shortName } from "./parts.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Table } from "./table.js" */

/** Shows the others a card. @param {Table} table @param {number | null} place */
export function point({ round, client, isPlayer }, place) {
  if (round?.mode !== "together" || round.phase !== "playing" || !isPlayer) return;
  client.tell({ type: "select", place });
}

/** @param {Table} table @param {Board} board */
export function bindPointing(table, board) {
  /** Places by member. @type {Map<string, number>} */
  const pointers = new Map();
  let lastTake = "";

  /** @param {string} id @param {number | null} place */
  const show = (id, place) => {
    for (const old of pointers.values()) delete board.elementAt(old).dataset.pointer;
    pointers.delete(id);
    if (place !== null) pointers.set(id, place);
    for (const [member, at] of pointers) {
      const { dataset } = board.elementAt(at);
      dataset.pointer = [dataset.pointer, shortName(table.member(member))].filter(Boolean).join("\n");
    }
    board.mark(id, place === null ? [] : [place], `var(--seat-${table.member(id).colour})`);
  };

  table.client.on("selection", ({ member, place }) => {
    if (member === table.view.you) return;
    const card = place !== null && table.client.position?.cards[place];
    show(member, card ? place : null);
    const { name } = table.member(member);
    if (card) announce(t("{name} points at the {card}.", { name, card: spokenName(card) }));
  });
  table.on("change", () => {
    const take = `${table.round?.number} ${table.client.board?.gone.length}`;
    for (const id of [...pointers.keys()]) {
      const { seated } = table.view.members.find((member) => member.id === id) ?? {};
      if (take !== lastTake || !seated || table.isAway(table.member(id))) show(id, null);
    }
    lastTake = take;
  });
}
