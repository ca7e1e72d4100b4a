import { svgElement } from "../../ui/dom.js";

/** @import { Slot } from "../../protocol.js" */

const BRICK = { pitch: 10, width: 8.4, rise: 7.6, height: 6 };

/** A pyramid the size of a thumbnail, with a brick for each card. */
export class Outline {
  /** By place. @type {Map<number, SVGRectElement>} */
  #bricks = new Map();

  /** @param {Slot[]} layout */
  constructor(layout) {
    const { pitch, width, rise, height } = BRICK;
    const rows = 1 + Math.max(...layout.map(({ area, row }) => (area === "pyramid" ? row : 0)));
    for (const [place, { area, row, column }] of layout.entries()) {
      if (area !== "pyramid") continue;
      const x = (column + (rows - 1 - row) / 2) * pitch;
      this.#bricks.set(place, svgElement("rect", { x, y: row * rise, width, height, rx: 1.4 }));
    }
    const viewBox = `0 0 ${(rows - 1) * pitch + width} ${(rows - 1) * rise + height}`;
    const attributes = { class: "outline", viewBox, "aria-hidden": "true" };
    this.element = svgElement("svg", attributes, ...this.#bricks.values());
  }

  /** @param {number[]} gone */
  show(gone) {
    for (const [place, brick] of this.#bricks) brick.classList.toggle("is-gone", gone.includes(place));
  }
}
