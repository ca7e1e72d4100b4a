// Makes a double tap on a control count as one, where its second half would do something that was not meant.

const DOUBLE_TAP = { ms: 450, px: 24 };
/** Cards are meant to be tapped quickly, also the one that comes to light under another. */
const CONTROLS = ":is(button, a):not(.board *)";

const singleActions: string[] = [];
let first: { click: MouseEvent; control: Element; mayRepeat: boolean } | null = null;
let byMouse = false;
let isQuick = false;

/** A control may be tapped again at once, as Undo is, unless it is named here. */
export const actsOnce = (selector: string) => singleActions.push(selector);

/** Whatever takes a control's place, such as a question, its backdrop or a new deal, never gets the second half. */
export function ignoreDoubleTaps() {
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, screen, { capture: true });
  // After typing, a tap is a new one.
  addEventListener("input", () => {
    first = null;
  });
}

function screen(event: MouseEvent) {
  if (event.type === "pointerdown") {
    byMouse = (event as PointerEvent).pointerType === "mouse";
    isQuick = first !== null && event.timeStamp - first.click.timeStamp < DOUBLE_TAP.ms;
  }
  if (isUnmeant(event)) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.type === "click") noteClick(event);
}

function isUnmeant({ type, target, clientX, clientY, detail }: MouseEvent) {
  if (!first || (first.mayRepeat && target instanceof Node && first.control.contains(target))) return false;
  if (Math.hypot(clientX - first.click.clientX, clientY - first.click.clientY) > DOUBLE_TAP.px) return false;
  // The system counts a mouse's clicks, at the speed that its user has set, but not for a pointer's events.
  return byMouse && type !== "pointerdown" ? detail > 1 : isQuick;
}

function noteClick(click: MouseEvent) {
  // A click from the keyboard has no count.
  const control = click.detail && click.target instanceof Element && click.target.closest(CONTROLS);
  first = control
    ? { click, control, mayRepeat: !singleActions.some((each) => control.closest(each)) }
    : null;
  isQuick = false;
}
