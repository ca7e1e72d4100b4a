// The host's list of all the players, with the buttons that rename, remove and let back.

import { computed, signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Button } from "../../../components/buttons";
import { showDialog } from "../../../components/dialog";
import { t } from "../../../i18n/messages";
import { removeButton, rowButton } from "../../table/controls";
import { nameOf, useKeptFocus } from "../../table/people";
import { Rename } from "../../table/room/name-form";
import { refusalOf, send, table } from "../../table/table";
import { programme, StandingRow, standings } from "../event";
import type { Place } from "../protocol";

/** A shorter list needs no search. */
const FEW = 12;
/** In play most standings change every second, and a phone cannot redraw hundreds. The search finds the rest. */
const MOST_IN_PLAY = 100;
const RELEASE_MS = 100;

/** The standings at the start of a press. A button that moves between press and release loses the tap. */
const held = signal<typeof standings.value | null>(null);
const shown = computed(() => held.value ?? standings.value);
let releasing = 0;
function hold() {
  clearTimeout(releasing);
  held.value = shown.value;
}
for (const type of ["pointerup", "pointercancel"])
  addEventListener(type, () => (releasing = setTimeout(() => (held.value = null), RELEASE_MS)));

export function Players() {
  const search = useSignal("");
  const { leaders, players } = shown.value;
  const wanted = search.value.trim().toLocaleLowerCase();
  const found = leaders.filter(({ name }) => name.toLocaleLowerCase().includes(wanted));
  if (table.inPlay) found.splice(MOST_IN_PLAY);
  const label = t("Find a name");
  const look = table.round ? "places event-players" : "places event-players is-unranked";
  return (
    <>
      <input
        id="search"
        type="search"
        dir="auto"
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        hidden={players <= FEW && !wanted}
        onInput={(event) => (search.value = event.currentTarget.value)}
      />
      <ol class={look} id="players" ref={useKeptFocus()} onPointerDown={hold}>
        {found.map((row) => (
          <Player key={row.member} row={row} />
        ))}
      </ol>
    </>
  );
}

/** Only a row that has changed is drawn again. */
function Player({ row }: { row: Place }) {
  const { member, name, away, gone } = row;
  const rename = () =>
    showDialog(<Rename name={name} submit={(name) => refusalOf({ type: "rename", member, name })} />);
  const draw = () => (
    <StandingRow row={row} badge={away && <span class="badge">{t("Away")}</span>}>
      {rowButton("edit", t("Rename {name}", { name }), rename, gone)}
      {removeButton(member, name, costOfRemoval, gone)}
    </StandingRow>
  );
  return useMemo(draw, [JSON.stringify(row)]);
}

function costOfRemoval() {
  return programme().over
    ? t("The final results keep their place, but only you see their name. You can let them back in.")
    : t(
        "They leave the standings, and those below them move up. You can let them back in, with their score.",
      );
}

export function Removed() {
  const { removed = [] } = shown.value;
  if (!removed.length) return null;
  return (
    <div>
      <h3 class="eyebrow" id="removed-title">
        {t("Removed")}
      </h3>
      <ul class="event-removed" id="removed" aria-labelledby="removed-title" onPointerDown={hold}>
        {removed.map(({ member, name }) => (
          <li key={member}>
            <span id={`removed-${member}`}>{nameOf({ name })}</span>
            <Button
              look="small"
              icon="undo"
              label={t("Let back in")}
              aria-describedby={`removed-${member}`}
              onClick={() => send({ type: "let_back", member })}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
