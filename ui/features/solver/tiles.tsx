// A draft's cells as tiles, laid out as the game lays its cards.

import type { ComponentChildren } from "preact";
import { Icon } from "../../components/buttons";
import { Suit } from "../../components/cards/text";
import { DECK_SIZE } from "../../engine/cards";
import { GONE, UNCOUNTED, UNKNOWN } from "../../engine/text";
import { t } from "../../i18n/messages";
import {
  type Cell,
  type Draft,
  isCard,
  isDoubted,
  isPosition,
  isSame,
  type Spot,
  settled,
  surplusIn,
} from "./draft";
import { draft, moveTo } from "./editing";
import { labelOf, nameOf, nameOfSlot } from "./names";

type Row = { area: string; spots: Spot[] };

const ROW_OF_A_PILE = 8;

export function nameOfSpot({ layout, piles }: Draft, { pile, index }: Spot) {
  if (!pile) return nameOfSlot(layout, index);
  const number = index + 1;
  return piles.length > 2
    ? t("waste {waste}, card {number}", { waste: pile, number })
    : t("waste card {number}", { number });
}

/** The rows as they show. Unless it is a whole deal's, the stock has only one empty tile. */
function rowsOf(draft: Draft) {
  const { layout, piles, cursor } = draft;
  const entered = Math.max(
    layout.length,
    piles[0].findLastIndex(Boolean) + 1,
    cursor.pile ? 0 : cursor.index,
  );
  const rows: Row[] = [];
  for (const [pile, cells] of piles.entries()) {
    for (const index of (isPosition(draft) && !pile ? cells.slice(0, entered + 1) : cells).keys()) {
      const laid = pile ? undefined : layout[index];
      const area = pile ? "waste" : (laid?.area ?? (index < DECK_SIZE ? "stock" : "extra"));
      const last = rows.at(-1);
      const fits = laid ? laid.column > 0 : index > 0 && last && last.spots.length < ROW_OF_A_PILE;
      if (last?.area === area && fits) last.spots.push({ pile, index });
      else rows.push({ area, spots: [{ pile, index }] });
    }
  }
  return rows;
}

/** The tile that an arrow key leads to. */
export function neighbour(draft: Draft, arrow: string) {
  const { cursor } = draft;
  const rows = rowsOf(draft).map((row) => row.spots);
  const by = arrow === "ArrowLeft" || arrow === "ArrowUp" ? -1 : 1;
  if (arrow === "ArrowLeft" || arrow === "ArrowRight") {
    const spots = rows.flat();
    return spots[spots.findIndex((spot) => isSame(spot, cursor)) + by] ?? cursor;
  }
  const at = rows.findIndex((row) => row.some((spot) => isSame(spot, cursor)));
  return rows[at + by]?.slice(0, cursor.index - rows[at][0].index + 1).at(-1) ?? cursor;
}

/** `stockCount` and `wasteCounts` lie under their piles' tiles. */
type Props = Record<"stockTools" | "wasteTools" | "stockCount" | "wasteCounts", ComponentChildren>;

export function Tiles({ stockTools, wasteTools, stockCount, wasteCounts }: Props) {
  const [rows, piles, surplus] = [rowsOf(draft.value), settled(draft.value), surplusIn(draft.value)];
  const tile = (spot: Spot) => {
    const cell = piles[spot.pile][spot.index];
    const [rank, suit = ""] = isCard(cell) ? cell : "";
    const wrong = surplus.some((other) => isSame(spot, other));
    const doubted = isDoubted(draft.value, spot);
    const label = described(nameOfSpot(draft.value, spot), cell, wrong);
    const current = isSame(spot, draft.value.cursor);
    return (
      <button
        type="button"
        class={wrong ? "tile is-wrong" : "tile"}
        data-cell={cell ?? ""}
        data-suit={suit}
        data-doubted={doubted ? "" : undefined}
        // Translators: {card} is such as "row 3, card 2: queen".
        aria-label={doubted ? t("{card}, to be checked", { card: label }) : label}
        aria-current={current}
        tabIndex={current ? 0 : -1}
        onClick={() => moveTo(spot)}
      >
        {rank && labelOf(rank)}
        {suit && <Suit suit={suit} />}
        {doubted && <Icon name="warning" />}
      </button>
    );
  };
  const area = (name: string, caption?: string, tools?: ComponentChildren, counts?: ComponentChildren) => {
    const own = rows.filter((row) => row.area === name);
    return (
      own.length > 0 && (
        <div data-area={name}>
          {caption && (
            <div class="area-head">
              <h3 class="eyebrow">{caption}</h3>
              {tools}
            </div>
          )}
          <div class="tile-rows">
            {own.map(({ spots }) => (
              <div class="tile-row">{spots.map(tile)}</div>
            ))}
          </div>
          {counts}
        </div>
      )
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for fields, and these are buttons.
    <div class="editor-tiles" role="group" aria-label={t("Cards entered")}>
      {area("pyramid")}
      {area("reserve", t("Reserve"))}
      {area("column", t("Columns, the covered cards first"))}
      {area("stock", t("Stock, next card first"), stockTools, stockCount)}
      {area("extra", t("Too many"))}
      {area("waste", t("Waste, top card last"), wasteTools, wasteCounts)}
    </div>
  );
}

function described(place: string, cell: Cell, wrong: boolean) {
  if (cell === GONE) return t("{place}: gone", { place });
  if (cell === UNKNOWN) return t("{place}: unknown", { place });
  if (cell === UNCOUNTED) return t("{place}: any number of unknown cards", { place });
  if (!cell) return t("{place}: empty", { place });
  const card = nameOf(cell);
  return wrong ? t("{place}: {card}, too many", { place, card }) : t("{place}: {card}", { place, card });
}
