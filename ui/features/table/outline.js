import { svgElement } from "../../components/dom.js";

/** @import { Slot } from "../../server/protocol.js" */

const BRICK = { pitch: 10, width: 8.4, rise: 7.6, height: 6 };

/** A pyramid the size of a thumbnail, with a brick for each card. */
export class Outline {
  /** By place. @type {Map<number, SVGRectElement>} */
  #bricks = new Map();

  /** @param {Slot[]} layout */
  constructor(layout) {
    const { pitch, width, rise, height } = BRICK;
    const pyramid = [...layout.entries()].filter(([, slot]) => slot.area === "pyramid");
    for (const [place, { x, row }] of pyramid) {
      this.#bricks.set(place, svgElement("rect", { x: x * pitch, y: row * rise, width, height, rx: 1.4 }));
    }
    const most = (/** @type {"x" | "row"} */ field) => Math.max(...pyramid.map(([, slot]) => slot[field]));
    const viewBox = `0 0 ${most("x") * pitch + width} ${most("row") * rise + height}`;
    const attributes = { class: "outline", viewBox, "aria-hidden": "true" };
    this.element = svgElement("svg", attributes, ...this.#bricks.values());
  }

  /** @param {number[]} gone */
  show(gone) {
    for (const [place, brick] of this.#bricks) brick.classList.toggle("is-gone", gone.includes(place));
  }
}
