// Keeps work out of the frame that answers a tap, so that on a slow phone the cards start moving sooner.
//
//   holdBack();                  // from a tap, until its frame is painted
//   unlessHeld(() => render());  // runs now, or in its order once the frame is painted

/** A hidden page paints nothing. */
const LONGEST_HOLD_MS = 150;

let held: (() => void)[] | null = null;

export function afterPaint(work: () => void) {
  requestAnimationFrame(() => setTimeout(work));
}

export function holdBack() {
  catchUp();
  const mine: (() => void)[] = [];
  const end = () => held === mine && catchUp();
  held = mine;
  afterPaint(end);
  setTimeout(end, LONGEST_HOLD_MS);
}

export function unlessHeld(work: () => void) {
  if (held) held.push(work);
  else work();
}

/** Does what was held back, now. */
export function catchUp() {
  const waiting = held ?? [];
  held = null;
  for (const work of waiting) {
    try {
      work();
    } catch (error) {
      reportError(error);
    }
  }
}

// Whatever the player does next must find the page up to date.
for (const type of ["pointerdown", "keydown"]) addEventListener(type, catchUp, true);
