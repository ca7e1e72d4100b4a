// Entering and correcting a deal or a position with a keypad. A real keyboard works too.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../components/buttons";
import { InlineCard, withSuits } from "../../components/cards/text";
import { Select } from "../../components/fields";
import { keyOf } from "../../components/keys";
import { DECK_SIZE } from "../../engine/cards";
import { t, tn, tParts } from "../../i18n/messages";
import { chosenSetup } from "./choices";
import type { Count, Draft } from "./draft";
import * as drafts from "./draft";
import { attention, draft, earlier, isComplete, moveTo, plea } from "./editing";
import { Keypad, rankOfKey } from "./keypad";
import { countOf, labelOf } from "./names";
import { PictureRead } from "./picture/picture";
import { picture, setCount, solve, tap } from "./solving";
import { nameOfSpot, neighbour, Tiles } from "./tiles";

const EDIT_KEYS: Record<string, string> = {
  Backspace: "erase",
  Delete: "remove",
  Insert: "insert",
  "-": "gone",
  "?": "unknown",
};
const MOST_NAMED = 4;
const BACKSPACE = (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M9 5h12v14H9l-6.5-7zM11.5 9.5l5 5m0-5l-5 5" />
  </svg>
);

/** What makes a button carry out an edit. */
const doing = (name: string) => ({ "data-edit": name, onClick: () => tap(name) });
const tool = (name: string, label: string, title?: string) => (
  <Button look="small" label={label} title={title} {...doing(name)} />
);

export function Editor({ hidden }: { hidden: boolean }) {
  const { layout, piles, cursor, unknown, under, pass, gone } = draft.value;
  const others = piles.flatMap((cells, pile) =>
    cells.filter((_, index) => !drafts.isSame({ pile, index }, cursor)),
  );
  const asksStock = drafts.isPosition(draft.value);
  const hasRoom = drafts.roomIn(draft.value) > 0;
  const stockTools = hasRoom && !asksStock && (
    <Button look="small" id="rest-unknown" {...doing("restUnknown")} label={t("Rest unknown")} />
  );
  const hasStock = piles[0].slice(layout.length).some(Boolean);
  const stockCount = hasRoom && asksStock && (
    <CountField
      pile={0}
      count={unknown}
      label={hasStock ? t("How many more are in the stock?") : t("How many are in the stock?")}
    />
  );
  const wasteCounts = under.map((count, at) => {
    const label =
      under.length > 1
        ? t("How many lie under it in waste {waste}?", { waste: at + 1 })
        : t("How many lie under it in the waste?");
    return hasRoom && piles[at + 1].some(Boolean) && <CountField pile={at + 1} count={count} label={label} />;
  });
  const wasteTools = (chosenSetup().passes !== 1 || pass > 1) && (
    <span class="stepper" id="pass">
      <IconButton icon="minus" look="small" label={t("Earlier pass")} {...doing("earlierPass")} />
      <output>{t("Pass {pass}", { pass })}</output>
      <IconButton icon="plus" look="small" label={t("Later pass")} {...doing("laterPass")} />
    </span>
  );
  return (
    <section
      id="editor"
      class={attention.value ? "editor is-in-use" : "editor"}
      data-picture={picture.value ? "" : undefined}
      aria-labelledby="editor-title"
      hidden={hidden}
      ref={useAttention()}
      onKeyDown={press}
    >
      {picture.value ? (
        <PictureRead picture={picture.value} />
      ) : (
        <header>
          <h2 id="editor-title">{t("Or tap the cards in")}</h2>
          <p class="muted">
            {t(
              "Stuck in another app? Copy its board as it is now, from the top. Ranks are enough, and the stock can stay unknown. For Microsoft’s Pyramid, choose Open Stock.",
            )}
          </p>
        </header>
      )}
      <Tiles
        stockTools={stockTools}
        wasteTools={wasteTools}
        stockCount={stockCount}
        wasteCounts={wasteCounts}
      />
      <div class="editor-pad">
        <Status />
        <Keypad label={t("Ranks")} known={[...others, ...gone]} onRank={tap}>
          <Button
            look="key-word"
            title={t("This card has been taken")}
            {...doing("gone")}
            label={t("Gone")}
          />
          <Button label="?" aria-label={t("Unknown")} title={t("Unknown")} {...doing("unknown")} />
          <Button label={BACKSPACE} aria-label={t("Backspace")} title={t("Backspace")} {...doing("erase")} />
        </Keypad>
        <div class="editor-tools">
          {tool("insert", t("Insert"), t("Make room for a card that you skipped"))}
          {tool("remove", t("Take out"), t("Remove this card and close the gap"))}
          {tool("clear", t("Clear"))}
          <Button look="small" aria-disabled={!earlier.value.length} {...doing("undo")} label={t("Undo")} />
          <Button
            look={isComplete.value ? "small primary" : "small"}
            id="done"
            onClick={() => solve()}
            label={t("Done")}
          />
        </div>
      </div>
    </section>
  );
}

/** Asks how many unknown cards a pile holds. */
function CountField({ pile, count, label }: { pile: number; count: Count; label: string }) {
  const numbers = Array.from({ length: drafts.roomIn(draft.value) + 1 }, (_, number) => number);
  return (
    <div class="pile-count">
      <label for={`count-${pile}`}>{label}</label>
      <Select
        id={`count-${pile}`}
        value={count ?? ""}
        options={[["", t("I don’t know")], ...numbers.map((each): [number, string] => [each, String(each)])]}
        onChange={(value) => setCount(pile, value ? Number(value) : null)}
      />
    </div>
  );
}

/** Has the focus and the scroll follow the cursor. Gives the ref for the editor. */
function useAttention() {
  const root = useRef<HTMLElement | null>(null);
  const part = (selector: string) => root.current?.querySelector(selector) as HTMLElement | null;
  const currentTile = () => part('.tile[aria-current="true"]');
  // Read before the render, which may remove the element.
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused?.matches(".tile")) currentTile()?.focus({ preventScroll: true });
    if (focused?.id === "rest-unknown") part("#count-0")?.focus({ preventScroll: true });
  });
  const led = attention.value;
  useLayoutEffect(() => {
    if (led?.focus) currentTile()?.focus({ preventScroll: true });
    if (led?.whole) root.current?.scrollIntoView({ block: picture.value ? "start" : "end" });
    if (led) currentTile()?.scrollIntoView({ block: "nearest" });
  }, [led]);
  return root;
}

let lastKey = "";

function press(event: KeyboardEvent) {
  // These have their own use for digits and arrows.
  if ((event.target as Element).closest("select, .picture")) return;
  const name = EDIT_KEYS[event.key] ?? rankOfKey(event);
  // Someone typing 10 means a ten, not an ace and a ten.
  if (event.key === "0" && lastKey === "1") tap("undo");
  lastKey = event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (event.altKey || keyOf(event) !== "z") return;
    tap("undo");
  } else if (name) tap(name);
  else if (event.key.startsWith("Arrow")) moveTo(neighbour(draft.value, event.key));
  else return;
  event.preventDefault();
}

function Status() {
  const surplus = drafts.surplusIn(draft.value).map(({ cell }) => cell);
  const fault = surplus.length ? faults(draft.value, surplus) : plea.value && withSuits(plea.value);
  return (
    <p class={fault ? "editor-status field-error" : "editor-status"} role="status">
      <span>{fault || progress(draft.value)}</span>
    </p>
  );
}

function progress(draft: Draft) {
  const place = <b>{nameOfSpot(draft, draft.cursor)}</b>;
  if (!drafts.isPosition(draft)) {
    const entered = draft.piles[0].filter(Boolean).length;
    return entered === DECK_SIZE
      ? t("All 52 cards are in.")
      : tParts("{entered} of 52. Next: {place}", { entered, place });
  }
  if (drafts.isDoubted(draft, draft.cursor)) return tParts("Check {place}, and tap its rank.", { place });
  if (picture.value && isComplete.value && !draft.doubts.length)
    return t("Tap any wrong card, then its rank.");
  return tParts("Next: {place}", { place });
}

const inText = (cell: string) => (cell[1] ? <InlineCard code={cell} /> : <b>{labelOf(cell)}</b>);

function faults(draft: Draft, surplus: string[]) {
  const cells = drafts.settled(draft).flat();
  const kinds = surplus.map((cell) => (countOf(cells, cell) > 1 ? cell : cell[0]));
  const extra = [...new Set(kinds)].slice(0, MOST_NAMED).map((kind) => {
    const count = countOf(cells, kind);
    if (count === 2) return tParts("{card} is in twice.", { card: inText(kind) });
    return tn("{card} is in {count} time.", "{card} is in {count} times.", count, { card: labelOf(kind) });
  });
  const isWhole = cells.filter(drafts.isCard).length >= DECK_SIZE;
  const missing = isWhole ? drafts.missingFrom(cells).slice(0, MOST_NAMED) : [];
  const cards = <span>{missing.map((cell, index) => [index > 0 && t(", "), inText(cell)])}</span>;
  const advice = missing.length ? tParts("Missing: {cards}.", { cards }) : t("Tap the wrong one.");
  return [extra.map((sentence) => [sentence, " "]), advice];
}
