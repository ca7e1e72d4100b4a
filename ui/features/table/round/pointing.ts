// In Together, a card that someone has picked up glows in their colour and bears their name.

import { computed, effect } from "@preact/signals";
import type { Board } from "../../../board/board";
import { spokenName } from "../../../components/cards/names";
import { t } from "../../../i18n/messages";
import { shortName } from "../people";
import { announce } from "../room/voice";
import { session, table } from "../table";

/** Shows the others a card. */
export function point(place: number | null) {
  const { round, isPlayer } = table;
  if (round?.mode === "together" && round.phase === "playing" && isPlayer)
    session.tell({ type: "select", place });
}

export function showPointing(board: Board) {
  /** Places by member. */
  const pointers: Map<string, number> = new Map();

  const show = (id: string, place: number | null) => {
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
