// Where everything lies in a box of a given size. Pure: it touches no element.
//
//   const { slots, stock, waste, note } = arrange({layout, openStock}, {width, height, leftHanded});
//
// Each arrangement is drawn up in widths of a pyramid card, and the one with the largest cards is used.

import { DECK_SIZE } from "../engine/cards.js";

/** @import { Slot } from "../protocol.js" */
/**
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 * @typedef {object} Geometry
 * @property {Rect[]} slots By place.
 * @property {Rect | null} stock Where the stock's cards lie.
 * @property {Rect | null} draw The stock's button: on the stock, or beside an open one.
 * @property {Rect | null} waste
 * @property {Rect | null} pass The caption under the piles.
 * @property {Rect | null} reserve The label over the reserve.
 * @property {Rect} note Room for a line or two of text.
 * @typedef {{layout: Slot[], piles: boolean, open: boolean, pitch: number, caption: number}} Needs
 * @typedef {{pilesBelow?: boolean, columnsBeside?: boolean}} Arrangement
 */

const TALL = 7 / 5;
const WIDEST_CARD = 170;
/** Past this width, a card gives up some size to show more of those beneath it. */
const AMPLE_CARD = 90;
const TOUCH_TARGET = 44;
/** How much of a covered card shows: at least its rank, and at most enough to look covered. */
const STEP = { least: 0.54, most: 1.02 };
/** @type {(Arrangement & {favour: number})[]} A favoured arrangement wins with slightly smaller cards. */
const ARRANGEMENTS = [
  { pilesBelow: true, favour: 1.03 },
  { favour: 1 },
  { columnsBeside: true, favour: 0.95 },
];

/** @type {(x: number, y: number, width?: number, height?: number) => Rect} */
const rect = (x, y, width = 1, height = width * TALL) => ({ x, y, width, height });
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {(Rect | null)[]} rects */
function bounds(rects) {
  const all = rects.filter((each) => each !== null);
  const x = Math.min(...all.map((each) => each.x));
  const y = Math.min(...all.map((each) => each.y));
  const right = Math.max(...all.map((each) => each.x + each.width));
  return rect(x, y, right - x, Math.max(...all.map((each) => each.y + each.height)) - y);
}

/** @param {Geometry} plan */
const extent = ({ slots, stock, waste, pass }) => bounds([...slots, stock, waste, pass]);

/**
 * The stock and the waste, from the top right corner of the block that they make.
 * @param {Needs} needs @param {number} right @param {number} y @param {number} size
 */
function pilesAt({ open, caption }, right, y, size) {
  const stock = rect(right - size, y, size);
  const between = open ? 1.1 : 0.14 * size;
  const waste = rect(stock.x - between - size, y, size);
  const draw = open ? rect(stock.x - 1.05, y + (stock.height - 1.1) / 2, 1, 1.1) : stock;
  return { stock, waste, draw, pass: rect(waste.x, y + stock.height, right - waste.x, caption) };
}

/**
 * `slack`, from 0 to 1, spends spare height, and `wings` is the spare width on either side.
 * @param {Needs} needs @param {Arrangement} arrangement @param {number} slack @returns {Geometry}
 */
function plan(needs, { pilesBelow, columnsBeside }, slack, wings = 0) {
  const { layout, pitch, caption } = needs;
  const step = STEP.least + (STEP.most - STEP.least) * slack;
  const rows = Math.max(...layout.map((slot) => (slot.area === "pyramid" ? slot.row + 1 : 0)));
  const width = (rows - 1) * pitch + 1;
  const foot = (rows - 1) * step + TALL;
  const extras = layout.filter((slot) => slot.area !== "pyramid");
  const across = Math.max(0, ...extras.map((slot) => slot.column + 1));
  const depth = Math.max(0, ...extras.map((slot) => slot.row));
  const hasReserve = extras.some((slot) => slot.area === "reserve");
  const extrasTop = foot + 0.16 + 0.3 * slack + (hasReserve ? caption : 0);
  const extraSize = Math.min(1, (width + 2 * wings) / ((across - 1) * pitch + 1));
  const columnStep = Math.min(step, 0.7);

  const slots = layout.map(({ area, row, column }) => {
    if (area === "pyramid") return rect((column + (rows - 1 - row) / 2) * pitch, row * step);
    if (columnsBeside && area === "column") {
      const half = Math.ceil(across / 2);
      const tall = depth * STEP.least + TALL;
      const y = foot - tall - (column < half ? tall + 0.16 : 0) + row * STEP.least;
      return rect(width + 0.4 + (column % half) * pitch, y);
    }
    const x = width / 2 + ((column - (across - 1) / 2) * pitch - 0.5) * extraSize;
    return rect(x, extrasTop + row * columnStep * extraSize, extraSize);
  });
  const reserve = hasReserve ? rect(0, extrasTop - caption, width, caption) : null;

  /** The free width in a top corner, down to this depth. @param {number} y */
  const corner = (y) => ((rows - 1 - Math.floor(y / step)) / 2) * pitch - 0.08;
  const wing = Math.min(wings, 1);
  const noteHeight = Math.min(2 * step, 1.8) - 0.01 + (step < 0.75 ? step : 0);
  const note = rect(0.15 - wing, 0, wing + corner(noteHeight) - 0.15, noteHeight);
  if (!needs.piles) return { slots, reserve, note, stock: null, waste: null, draw: null, pass: null };
  if (pilesBelow) {
    const { height } = bounds(slots);
    const piles = pilesAt(needs, width - 0.1, height + 0.22 + 0.45 * slack, 1 + 0.36 * slack);
    return {
      slots,
      reserve,
      ...piles,
      note: rect(0.1, piles.stock.y, piles.waste.x - 0.3, piles.stock.height),
    };
  }
  const block = pilesAt(needs, 0, 0, 1).pass.width;
  if (wings > 1.25 * block - 1) {
    // There is room beside the pyramid, where a thumb can reach larger piles.
    return { slots, reserve, note, ...pilesAt(needs, width + 1.25 * block + 0.2, foot / 2 - TALL / 2, 1.25) };
  }
  const right = Math.max(width - corner(TALL + 0.06) + block, width + Math.min(wings, 0.7));
  const piles = pilesAt(needs, right, 0.06, 1);
  const clear = Math.max(piles.pass.x, width - corner(TALL + caption) - 0.2);
  return { slots, reserve, note, ...piles, pass: rect(clear, piles.pass.y, right - clear, caption) };
}

/** @param {Needs} needs @param {Arrangement} arrangement @param {number} width @param {number} height */
function largestCard(needs, arrangement, width, height) {
  const across = extent(plan(needs, arrangement, 0)).width;
  /** @type {(slack: number, wings: number) => number} */
  const fit = (slack, wings) =>
    Math.min(width / (across + 2 * wings), height / extent(plan(needs, arrangement, slack, 1)).height);
  const airy = fit(0.15, width > height ? 0.4 : 0);
  return Math.min(WIDEST_CARD, fit(0, 0), Math.max(AMPLE_CARD, airy));
}

/**
 * @param {{layout: Slot[], openStock: boolean}} scene
 * @param {{width: number, height: number, leftHanded?: boolean, piles?: boolean}} box
 * @returns {Geometry}
 */
export function arrange({ layout, openStock }, box) {
  // On the narrowest phones the gaps give way, so that the cards stay wide enough for a finger.
  const tight = box.width < 8 * TOUCH_TARGET;
  const width = box.width - (tight ? 3 : clamp(box.width * 0.03, 10, 48));
  const height = box.height - clamp(box.height * 0.035, 12, 40);
  /** @type {Needs} */
  const needs = {
    layout,
    piles: box.piles !== false && layout.length < DECK_SIZE,
    open: openStock,
    pitch: tight ? 1.03 : 1.055,
    caption: Math.min(width, height) < 520 ? 0.4 : 0.28,
  };
  const [{ arrangement, size }] = ARRANGEMENTS.map((arrangement) => {
    const size = largestCard(needs, arrangement, width, height);
    return { arrangement, size, merit: size * (size < TOUCH_TARGET ? 1 : arrangement.favour) };
  }).sort((a, b) => b.merit - a.merit);

  const wings = (width / size - extent(plan(needs, arrangement, 0)).width) / 2;
  let slack = 1;
  while (slack > 0 && extent(plan(needs, arrangement, slack, wings)).height * size > height) slack -= 1 / 32;
  const best = plan(needs, arrangement, slack, wings);

  const whole = bounds([extent(best), best.note]);
  const left = (box.width - whole.width * size) / 2 - whole.x * size;
  // Spare height goes mostly above, which brings the cards nearer the thumb.
  const top = (box.height - height) / 2 + (height - whole.height * size) * 0.65 - whole.y * size;
  // For the left hand the parts change sides, while the cards within each part keep their order.
  /** @type {(each: Rect, part?: Rect) => Rect} */
  const place = (each, part = each) => {
    const x = box.leftHanded ? 2 * whole.x + whole.width - 2 * part.x - part.width + each.x : each.x;
    return rect(left + x * size, top + each.y * size, each.width * size, each.height * size);
  };
  const partOf = (/** @type {number} */ index) =>
    bounds(best.slots.filter((_, other) => layout[other].area === layout[index].area));
  return {
    slots: best.slots.map((slot, index) => place(slot, partOf(index))),
    stock: best.stock && place(best.stock),
    draw: best.draw && place(best.draw),
    waste: best.waste && place(best.waste),
    pass: best.pass && place(best.pass),
    reserve: best.reserve && place(best.reserve),
    note: place(best.note),
  };
}
