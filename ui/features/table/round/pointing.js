// In Together, a card that someone has picked up glows in their colour and bears their name.

import { computed, effect } from "@preact/signals";
import { spokenName } from "../../../components/cards/names.js";
import { t } from "../../../i18n/messages.js";
import { shortName } from "../people.jsx";
import { announce } from "../room/voice.jsx";
import { session, table } from "../table.js";

/** Shows the others a card. @param {number | null} place */
export function point(place) {
  const { round, isPlayer } = table;
  if (round?.mode === "together" && round.phase === "playing" && isPlayer)
    session.tell({ type: "select", place });
}

/** @param {import("../../../board/board.js").Board} board */
export function showPointing(board) {
  /** Places by member. @type {Map<string, number>} */
  const pointers = new Map();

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

  session.on("selection", ({ member, place }) => {
    if (member === table.view.you) return;
    const card = place !== null && session.position?.cards[place];
    show(member, card ? place : null);
    const { name } = table.member(member);
    if (card) announce(t("{name} points at the {card}.", { name, card: spokenName(card) }));
  });
  const take = computed(() => `${table.round?.number} ${table.board?.gone.length}`);
  take.subscribe(() => {
    for (const id of [...pointers.keys()]) show(id, null);
  });
  effect(() => {
    const present = table.seated.filter((member) => !table.isAway(member)).map(({ id }) => id);
    for (const id of [...pointers.keys()]) if (!present.includes(id)) show(id, null);
  });
}
