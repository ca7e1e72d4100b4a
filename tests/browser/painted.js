// The page's half of painted.py. `look` judges what the visible elements draw, and `read` judges a screenshot.
// Each gives a list of faults. Neither believes a label or a `data-card`.

/* biome-ignore-all lint/correctness/noUnusedVariables: painted.py calls `look` and `read`. */

/** In card widths: how far a card in hand may rise from its place, and how much of a fanned card shows. */
const LEEWAY = 0.15;
const FAN_STEP = 0.56;
/** Correlations of pixels with a drawing: the least for a card that should show, the most for one that has gone. */
const LEGIBLE = 0.5;
const GHOSTLY = 0.75;
/** In pixels. On a narrower card the glyphs are too alike to tell the best match from the next. */
const READABLE_CARD = 30;
/** A card may be painted up to a pixel from where it is said to lie. */
const NUDGES = [-1, -0.5, 0, 0.5, 1].flatMap((x, _, all) => all.map((y) => [x, y]));
/** The line of each card in a reserve that lies beside the pyramid. */
const HONEYCOMB = [0, 0, 1, 1, 1, 2, 2];
const VEIL = Symbol.for("painted.veil");

const isVisible = (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const boardsOf = ({ selector }) =>
  [...document.querySelectorAll(`.board:is(${selector}), :is(${selector}) .board`)].filter(isVisible);

/** What moves the board or a part of it, and will end. Points that rise from the cards move nothing. */
function motionOf(board) {
  return document.getAnimations().filter(({ effect, playState }) => {
    const { target } = effect;
    const concerns = (board.contains(target) || target.contains(board)) && !target.matches(".board-award");
    return concerns && playState === "running" && effect.getComputedTiming().endTime < Infinity;
  });
}

/** Where the board has put an element, whether or not it shows. */
function boxOf(board, { style }) {
  const origin = board.getBoundingClientRect();
  const scale = origin.width / board.offsetWidth;
  const [x, y, width, height] = ["left", "top", "width", "height"].map(
    (side) => Number.parseFloat(style[side]) * scale,
  );
  return new DOMRect(origin.x + x, origin.y + y, width, height);
}

function liesAt(node, box) {
  const { x, y, width, height } = node.getBoundingClientRect();
  const off = [x + width / 2 - box.x - box.width / 2, y + height / 2 - box.y - box.height / 2];
  return Math.max(...off.map(Math.abs), Math.abs(width - box.width)) < LEEWAY * box.width;
}

/** A card's code, from the glyphs that its picture uses and the suit that colours them. */
function drawnBy(node) {
  if (node.matches(".card-back")) return "back";
  const glyphs = (kind) =>
    [...node.querySelectorAll(`use[href*="#${kind}-"]`)].map((use) => use.href.baseVal.at(-1));
  return [...glyphs("rank"), ...new Set([...glyphs("suit"), node.dataset.suit])].join("");
}

/** Every place on the board, with the `face` that belongs there, if any, and the pictures that lie there. */
function placesOf(board, { slots, piles }) {
  const places = slots.map((slot, place) => ({
    ...slot,
    name: `place ${place}`,
    box: boxOf(board, board.querySelector(`[data-place="${place}"]`)),
  }));
  const inArea = (wanted) => places.filter(({ area }) => area === wanted);
  const foot = Math.max(...inArea("pyramid").map(({ box }) => box.bottom));
  if (inArea("reserve").every(({ box }) => box.top < foot)) {
    for (const [at, place] of inArea("reserve").entries()) {
      const row = HONEYCOMB[at];
      Object.assign(place, { row, x: at - (HONEYCOMB.indexOf(row) + HONEYCOMB.lastIndexOf(row)) / 2 });
    }
  }
  if (piles) {
    const gaps = [...board.querySelectorAll(".board-gap:not(.board-stock)")].slice(-piles.wastes.length);
    for (const [index, { fan, buried }] of piles.wastes.entries()) {
      const { x, y, width, height } = boxOf(board, gaps[index]);
      for (const [step, face] of (fan.length ? fan : [null]).entries()) {
        const box = new DOMRect(x + step * FAN_STEP * width, y, width, height);
        const beneath = step ? [] : buried;
        places.push({ name: `waste ${index}`, box, face, beneath, fanned: step < fan.length - 1 });
      }
    }
    const box = boxOf(board, board.querySelector(".board-stock"));
    const beneath = piles.inStock > 1 ? ["back"] : [];
    places.push({ name: "the stock", box, face: piles.stock, beneath });
  }
  const pictures = [...board.querySelectorAll(".card-face, .card-back")].filter(isVisible);
  for (const place of places) place.pictures = pictures.filter((picture) => liesAt(picture, place.box));
  const strays = pictures.filter((picture) => !places.some((place) => place.pictures.includes(picture)));
  return { places, strays };
}

/** Whether two slots of one area lie as the engine's layout has them. Columns may wrap, so each stands alone. */
function keepsOrder(one, other) {
  if (!one.area || one.area !== other.area || (one.area === "column" && one.x !== other.x)) return true;
  const sign = (pixels) => Math.sign(Math.round(pixels / 2));
  return (
    sign(one.box.x - other.box.x) === Math.sign(one.x - other.x) &&
    sign(one.box.y - other.box.y) === Math.sign(one.row - other.row)
  );
}

function faultsInElements(board, wanted) {
  const { places, strays } = placesOf(board, wanted);
  const faults = strays.map((picture) => `${drawnBy(picture)} is drawn where no card belongs`);
  for (const place of places) {
    const { name, face, beneath = [], pictures } = place;
    const drawn = pictures.map(drawnBy);
    if ((face && !drawn.includes(face)) || drawn.some((each) => each !== face && !beneath.includes(each)))
      faults.push(`${name} should show ${face ?? "nothing"}, and draws ${drawn.join(" and ") || "nothing"}`);
    if (!places.every((other) => keepsOrder(place, other))) faults.push(`${name} is out of line`);
  }
  const count = board.querySelector(".board-badge").textContent;
  if (wanted.piles?.isCounted && count !== wanted.piles.inStock.toString())
    faults.push(`the stock should count ${wanted.piles.inStock}, and says "${count}"`);
  return faults;
}

/** If it finds no fault, it leaves what lies over the board transparent, until `read`. */
async function look(wanted) {
  // The page draws a tap's move a frame after it.
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const boards = boardsOf(wanted);
  if (boards.length !== 1) return [`${boards.length} visible boards match ${wanted.selector}`];
  const [board] = boards;
  if (motionOf(board).length) return ["it is still moving"];
  const faults = faultsInElements(board, wanted);
  if (faults.length) return faults;
  board.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  // Opacity moves no focus and no layout, and an animation leaves the page's markup alone.
  const overlays = [...document.querySelectorAll(wanted.overlays)].filter((node) => !node.contains(board));
  const veil = (node, pseudoElement) =>
    node.animate({ opacity: [0, 0] }, { duration: Infinity, pseudoElement });
  window[VEIL] = overlays.flatMap((node) => [veil(node), ...(node.open ? [veil(node, "::backdrop")] : [])]);
  return [];
}

function correlation(some, others) {
  let [a, b, aa, bb, ab] = [0, 0, 0, 0, 0];
  // Of each pixel's four bytes, green: every ink is dark in it, and the paper light.
  for (let index = 1; index < some.length; index += 4) {
    a += some[index];
    b += others[index];
    aa += some[index] ** 2;
    bb += others[index] ** 2;
    ab += some[index] * others[index];
  }
  const count = some.length / 4;
  const spreads = [aa / count - (a / count) ** 2, bb / count - (b / count) ** 2].map(Math.sqrt);
  // A flat patch shows nothing, however its noise may fall.
  return spreads[0] > 4 ? (ab / count - (a * b) / count ** 2) / (spreads[0] * spreads[1]) : 0;
}

/** Gives `likeness(frame, area, draw)`: how like `draw`'s work the screenshot is, in an area of a frame. */
async function comparerFor(jpeg) {
  const bytes = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = (width, height) =>
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  const [screen, sketch] = [canvas(image.width, image.height), canvas(600, 600)];
  screen.drawImage(image, 0, 0);
  const toPixels = new DOMMatrix().scale(image.width / innerWidth);
  return (frame, [left, top, right, bottom], draw) => {
    const matrix = toPixels.multiply(frame);
    const [from, to] = [
      matrix.transformPoint({ x: left, y: top }),
      matrix.transformPoint({ x: right, y: bottom }),
    ];
    const [x, y] = [Math.round(from.x), Math.round(from.y)];
    const size = [Math.ceil(to.x - x), Math.ceil(to.y - y)];
    sketch.resetTransform();
    sketch.fillStyle = "white";
    sketch.fillRect(0, 0, ...size);
    sketch.fillStyle = "black";
    sketch.setTransform(new DOMMatrix().translate(-x, -y).multiply(matrix));
    draw(sketch);
    return correlation(screen.getImageData(x, y, ...size).data, sketch.getImageData(0, 0, ...size).data);
  };
}

/** From a card's own units, 100 by 140, to the window's. A browser paints a box on whole pixels. */
function frameOf({ x, y, width }, [right, down] = [0, 0]) {
  return new DOMMatrix().translate(Math.round(x) + right, Math.round(y) + down).scale(width / 100);
}

async function read(wanted, jpeg) {
  for (const veil of window[VEIL] ?? []) veil.cancel();
  const [board] = boardsOf(wanted);
  if (!board || motionOf(board).length) return ["it is still moving"];
  const likeness = await comparerFor(jpeg);

  /** How like each rank, or each suit, a card's corner is. */
  const glyphsAt = (box, kind, nudge) => {
    const style = board.querySelector(`.card-${kind}`)?.computedStyleMap();
    if (!style) return [];
    const frame = frameOf(box, nudge).multiply(style.get("transform").toMatrix());
    const lineWidth = style.get("stroke-width").value;
    const like = (path) =>
      kind === "suit"
        ? likeness(frame, [0, 0, 100, 100], (pen) => pen.fill(path))
        : likeness(frame, [0, 0, 42, 38], (pen) =>
            Object.assign(pen, { lineWidth, lineCap: "round", lineJoin: "round" }).stroke(path),
          );
    const glyphs = Object.entries(wanted.glyphs).filter(([id]) => id.startsWith(kind));
    return glyphs.map(([id, path]) => [id.at(-1), like(new Path2D(path))]);
  };
  const readAt = (box, kind, expected, least) => {
    const best = (nudges) => {
      const scores = nudges
        .flatMap((nudge) => glyphsAt(box, kind, nudge))
        .filter(([, score]) => score > least);
      if (box.width < READABLE_CARD && scores.some(([glyph]) => glyph === expected)) return expected;
      return scores.sort((a, b) => b[1] - a[1])[0]?.[0] ?? "?";
    };
    const first = best([[0, 0]]);
    return first === expected || least === GHOSTLY ? first : best(NUDGES);
  };
  const faceAt = (box, [rank, suit], least) =>
    readAt(box, "rank", rank, least) + readAt(box, "suit", suit, least);

  const back = new Image();
  const backStyle = getComputedStyle(board.querySelector(".card-back"), "::before");
  const backAt = async (box) => {
    back.src ||= /"(.+)"/.exec(backStyle.backgroundImage)[1];
    await back.decode();
    const draw = (pen) => {
      pen.fillStyle = backStyle.backgroundColor;
      pen.fillRect(3.5, 3.5, 93, 133);
      pen.drawImage(back, 3.5, 3.5, 93, 133);
    };
    // The board and the card are each rounded to a pixel, so the picture may lie one above or below its box.
    const likenesses = [0, -1, 1].map((by) =>
      likeness(frameOf(new DOMRect(box.x, box.y + by, box.width, box.height)), [0, 0, 100, 40], draw),
    );
    return Math.max(...(await Promise.all(likenesses)));
  };

  const faults = faultsInElements(board, wanted);
  if (faults.length) return faults;
  for (const { name, face, dealt, fanned, box, pictures } of placesOf(board, wanted).places) {
    if (face === "back") {
      if ((await backAt(box)) < LEGIBLE) faults.push(`${name} should show a back, and its pixels do not`);
    } else if (face) {
      const picture = pictures.find((each) => drawnBy(each) === face);
      const seen = faceAt(picture.getBoundingClientRect(), face, LEGIBLE);
      if (fanned ? seen[0] !== face[0] : seen !== face)
        faults.push(`${name} should show ${face}, and its pixels read ${seen}`);
    } else {
      const seen = faceAt(box, dealt ?? "??", GHOSTLY);
      if (!seen.includes("?")) faults.push(`${name} should show nothing, and its pixels read ${seen}`);
    }
  }
  return faults;
}
