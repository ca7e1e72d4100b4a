// Where everything lies in a box of a given size. Pure: it touches no element.
//
//   const { slots, stock, wastes, note } = arrange({layout, openStock, wastes, fan}, {width, height, leftHanded});
//
// Each arrangement is drawn up in widths of a pyramid card, and the one with the largest cards is used.

import type { Slot } from "../server/protocol";

export type Rect = { x: number; y: number; width: number; height: number };
export type Geometry = {
  /** By slot. */
  slots: Rect[];
  /** Where the stock's cards lie. */
  stock: Rect | null;
  /** The stock's button: on the stock, or beside an open one. */
  draw: Rect | null;
  /** From left to right, each with the rectangles of its fan from the lowest card up. */
  wastes: Rect[][];
  /** The caption under the piles. */
  pass: Rect | null;
  /** The label over the reserve. */
  reserve: Rect | null;
  /** Room for a line or two of text. */
  note: Rect;
};
type Shape = { layout: Slot[]; openStock: boolean; wastes: number; fan: number };
type Box = { width: number; height: number; leftHanded?: boolean; piles?: boolean };
type Needs = Shape & { pitch: number; caption: number };
type Arrangement = { pilesBelow?: boolean; columnsBeside?: boolean; reserveBeside?: boolean };

const TALL = 7 / 5;
const WIDEST_CARD = 170;
/** Past this width, a card gives up some size to show more of those beneath it. */
const AMPLE_CARD = 90;
const TOUCH_TARGET = 44;
/** How much of a covered card shows: at least its rank, and at most enough to look covered. */
const STEP = { least: 0.54, most: 1.02 };
/** How much of a fanned card shows: its rank. */
const FAN_STEP = 0.56;
/** The least width of the note, beside the piles and in a corner. */
const NOTE = { beside: 2.9, corner: 1.7 };
/** A reserve beside the pyramid lies in lines of two, three and two: across from its middle, and lines up. */
const HONEYCOMB = [2, 3, 2].flatMap((count, line) =>
  Array.from({ length: count }, (_, card) => [card - (count - 1) / 2, 2 - line]),
);
/** Far enough from the pyramid's edge not to look like part of its last row. */
const HONEYCOMB_MIDDLE = -1.42;
/** A favoured arrangement wins with slightly smaller cards. */
const ARRANGEMENTS: (Arrangement & { favour: number })[] = [
  { pilesBelow: true, favour: 1.03 },
  { favour: 1 },
  { columnsBeside: true, favour: 0.95 },
  { reserveBeside: true, favour: 0.95 },
];

const rect = (x: number, y: number, width = 1, height = width * TALL): Rect => ({ x, y, width, height });
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export function bounds(rects: (Rect | null)[]) {
  const all = rects.filter((each) => each !== null);
  const x = Math.min(...all.map((each) => each.x));
  const y = Math.min(...all.map((each) => each.y));
  const right = Math.max(...all.map((each) => each.x + each.width));
  return rect(x, y, right - x, Math.max(...all.map((each) => each.y + each.height)) - y);
}

const extent = ({ slots, stock, pass, note }: Geometry) => bounds([...slots, stock, pass, note]);

/** The stock and the wastes, from the top right corner of the block that they make. */
function pilesAt({ openStock, wastes: count, fan, caption }: Needs, right: number, y: number, size: number) {
  const stock = rect(right - size, y, size);
  const gap = 0.14 * size;
  const wide = (1 + (fan - 1) * FAN_STEP) * size;
  const left = stock.x - (openStock ? 1.1 : gap) - count * (wide + gap) + gap;
  const wastes = Array.from({ length: count }, (_, waste) =>
    Array.from({ length: fan }, (_, card) =>
      rect(left + waste * (wide + gap) + card * FAN_STEP * size, y, size),
    ),
  );
  const draw = openStock ? rect(stock.x - 1.05, y + (stock.height - 1.1) / 2, 1, 1.1) : stock;
  return { stock, wastes, draw, pass: rect(left, y + stock.height, right - left, caption) };
}

/** `slack`, from 0 to 1, spends spare height, and `wings` is the spare width on either side. */
function plan(needs: Needs, arrangement: Arrangement, slack: number, wings = 0): Geometry {
  const { pilesBelow, reserveBeside } = arrangement;
  const { layout, caption } = needs;
  const step = STEP.least + (STEP.most - STEP.least) * slack;
  const { slots, reserve } = slotsAt(needs, arrangement, step, slack, wings);
  const pyramid = slots.filter((_, slot) => layout[slot].area === "pyramid");
  const { width, height: foot } = bounds(pyramid);
  /** The part of the pyramid that reaches into a band. */
  const within = (y: number, height: number) =>
    bounds(pyramid.filter((card) => card.y <= y + height && card.y + TALL > y));
  // The corners with room are those beside its narrower end.
  const onItsTip = within(0, 0).width > within(foot - 0.01, 0).width;

  const noteHeight = Math.min(2 * step, 1.8) - 0.01 + (step < 0.75 ? step : 0);
  const noteTop = onItsTip ? foot - noteHeight : 0;
  const noteEnd = within(noteTop, noteHeight).x - 0.08;
  const noteStart = Math.min(0.15 - (reserveBeside ? 0 : Math.min(wings, 1)), noteEnd - NOTE.corner);
  const parts = { slots, reserve, note: rect(noteStart, noteTop, noteEnd - noteStart, noteHeight) };
  if (!needs.wastes) return { ...parts, stock: null, wastes: [], draw: null, pass: null };

  const blockAt = (size: number) => pilesAt(needs, 0, 0, size).pass.width;
  const block = blockAt(1);
  if (pilesBelow) {
    // The piles grow into spare height, as far as the note beside them allows. Wide ones send it to its corner.
    const noteBeside = block <= width - 0.4 - NOTE.beside;
    const spare = width - (noteBeside ? 0.4 + NOTE.beside : 0.2) - block;
    const size = 1 + clamp(spare / (blockAt(2) - block), 0, 0.36 * slack);
    const right = noteBeside ? width - 0.1 : (width + blockAt(size)) / 2;
    const piles = pilesAt(needs, right, bounds(slots).height + 0.22 + 0.45 * slack, size);
    const note = noteBeside ? rect(0.1, piles.stock.y, piles.pass.x - 0.3, piles.stock.height) : parts.note;
    return { ...parts, ...piles, note };
  }
  if (wings > 1.25 * block - 1) {
    // There is room beside the pyramid, where a thumb can reach larger piles.
    return { ...parts, ...pilesAt(needs, width + 1.25 * block + 0.2, foot / 2 - TALL / 2, 1.25) };
  }
  const top = onItsTip ? foot - TALL - caption : 0.06;
  /** Where the room beside the pyramid starts. */
  const edge = (height: number) => within(top, height).x + within(top, height).width + 0.08;
  const right = Math.max(edge(TALL) + block, width + Math.min(wings, 0.7));
  const piles = pilesAt(needs, right, top, 1);
  const clear = Math.max(piles.pass.x, edge(TALL + caption - 0.06) - 0.2);
  return { ...parts, ...piles, pass: rect(clear, piles.pass.y, right - clear, caption) };
}

/** The pyramid from the origin, and the other areas under it or beside it. */
function slotsAt(needs: Needs, arrangement: Arrangement, step: number, slack: number, wings: number) {
  const { columnsBeside, reserveBeside } = arrangement;
  const { layout, pitch, caption } = needs;
  const inPyramid = ({ x, row }: Slot) => rect(x * pitch, row * step);
  const { width, height: foot } = bounds(layout.filter((laid) => laid.area === "pyramid").map(inPyramid));
  const extras = layout.filter((laid) => laid.area !== "pyramid");
  const across = Math.max(0, ...extras.map((laid) => laid.x + 1));
  const depth = Math.max(0, ...extras.map((laid) => laid.row));
  const hasReserve = extras.some((laid) => laid.area === "reserve");
  const reserveTop = foot + 0.16 + 0.3 * slack + (hasReserve ? caption : 0);
  const size = Math.min(1, (width + 2 * wings) / ((across - 1) * pitch + 1));
  const columnsTop = reserveTop + (hasReserve ? TALL * size + 0.16 : 0);

  const slots = layout.map((laid) => {
    const { area, row, x } = laid;
    if (area === "pyramid") return inPyramid(laid);
    if (reserveBeside) {
      const [across, up] = HONEYCOMB[x];
      return rect(HONEYCOMB_MIDDLE + across * pitch - 0.5, foot - TALL - up * (TALL + 0.06));
    }
    if (columnsBeside && area === "column") {
      const half = Math.ceil(across / 2);
      const tall = depth * STEP.least + TALL;
      const y = foot - tall - (x < half ? tall + 0.16 : 0) + row * STEP.least;
      return rect(width + 0.4 + (x % half) * pitch, y);
    }
    const span = Math.max(...extras.map((each) => (each.area === area ? each.x : 0)));
    const y = (area === "reserve" ? reserveTop : columnsTop) + row * Math.min(step, 0.7) * size;
    return rect(width / 2 + ((x - span / 2) * pitch - 0.5) * size, y, size);
  });
  if (reserveBeside) {
    const block = bounds(slots.filter((_, slot) => layout[slot].area === "reserve"));
    return { slots, reserve: rect(block.x + 0.3, block.y - caption, block.width - 0.6, caption) };
  }
  return { slots, reserve: hasReserve ? rect(0, reserveTop - caption, width, caption) : null };
}

/** Its long line reaches over the pyramid's last row, so the pyramid must stand on its base. */
function fitsHoneycomb(layout: Slot[]) {
  const extras = layout.filter(({ area }) => area !== "pyramid");
  const isReserve = extras.every(({ area, x }, at) => area === "reserve" && x === at);
  return isReserve && extras.length === HONEYCOMB.length && layout[0].x > 0;
}

function largestCard(needs: Needs, arrangement: Arrangement, width: number, height: number) {
  const across = extent(plan(needs, arrangement, 0)).width;
  const fit = (slack: number, wings: number) =>
    Math.min(width / (across + 2 * wings), height / extent(plan(needs, arrangement, slack, 1)).height);
  const airy = fit(0.15, width > height ? 0.4 : 0);
  return Math.min(WIDEST_CARD, fit(0, 0), Math.max(AMPLE_CARD, airy));
}

/** @param shape `fan` is how many cards of a waste are spread out. */
export function arrange({ layout, openStock, wastes, fan }: Shape, box: Box): Geometry {
  // On the narrowest phones the gaps give way, so that the cards stay wide enough for a finger.
  const tight = box.width < 8 * TOUCH_TARGET;
  const width = box.width - (tight ? 3 : clamp(box.width * 0.03, 10, 48));
  const height = box.height - clamp(box.height * 0.035, 12, 40);
  const needs: Needs = {
    layout,
    openStock,
    wastes: box.piles === false ? 0 : wastes,
    fan,
    pitch: tight ? 1.03 : 1.055,
    caption: Math.min(width, height) < 520 ? 0.4 : 0.28,
  };
  // Columns and piles cannot both lie beside the pyramid.
  const possible = ARRANGEMENTS.filter(
    (each) => !(each.columnsBeside && needs.wastes) && (!each.reserveBeside || fitsHoneycomb(layout)),
  );
  const [{ arrangement, size }] = possible
    .map((arrangement) => {
      const size = largestCard(needs, arrangement, width, height);
      return { arrangement, size, merit: size * (size < TOUCH_TARGET ? 1 : arrangement.favour) };
    })
    .sort((a, b) => b.merit - a.merit);

  const wings = (width / size - extent(plan(needs, arrangement, 0)).width) / 2;
  let slack = 1;
  while (slack > 0 && extent(plan(needs, arrangement, slack, wings)).height * size > height) slack -= 1 / 32;
  const best = plan(needs, arrangement, slack, wings);

  const whole = extent(best);
  const left = (box.width - whole.width * size) / 2 - whole.x * size;
  // Spare height goes mostly above, which brings the cards nearer the thumb.
  const top = (box.height - height) / 2 + (height - whole.height * size) * 0.65 - whole.y * size;
  // For the left hand the parts change sides, while the cards within each part keep their order.
  const inPixels = (each: Rect, part = each) => {
    const x = box.leftHanded ? 2 * whole.x + whole.width - 2 * part.x - part.width + each.x : each.x;
    return rect(left + x * size, top + each.y * size, each.width * size, each.height * size);
  };
  const partOf = (index: number) =>
    bounds(best.slots.filter((_, other) => layout[other].area === layout[index].area));
  return {
    slots: best.slots.map((each, index) => inPixels(each, partOf(index))),
    stock: best.stock && inPixels(best.stock),
    draw: best.draw && inPixels(best.draw),
    wastes: best.wastes.map((cards) => cards.map((card) => inPixels(card, bounds(best.wastes.flat())))),
    pass: best.pass && inPixels(best.pass),
    reserve: best.reserve && inPixels(best.reserve),
    note: inPixels(best.note),
  };
}
