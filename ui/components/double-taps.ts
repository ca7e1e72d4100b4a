// Makes a double tap count as one.

const DOUBLE_TAP = { ms: 450, px: 24 };

/**
 * For buttons that act at once and rearrange the page. The second half of a double tap on one must do nothing,
 * whether it lands on the same button or on whatever has taken its place.
 */
export function ignoreDoubleTaps(selector: string) {
  let first: MouseEvent | null = null;
  let byMouse = false;

  const isSecond = ({ timeStamp, clientX, clientY, detail }: MouseEvent) => {
    if (!first || Math.hypot(clientX - first.clientX, clientY - first.clientY) > DOUBLE_TAP.px) return false;
    // The system counts a mouse's clicks, at the speed that its user has set.
    return byMouse ? detail > 1 : timeStamp - first.timeStamp < DOUBLE_TAP.ms;
  };

  const screen = (event: MouseEvent) => {
    const { type, target, detail } = event;
    if (type === "pointerdown") byMouse = (event as PointerEvent).pointerType === "mouse";
    if (isSecond(event)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (type === "click") {
      // A click from the keyboard has no count.
      first = detail && target instanceof Element && target.closest(selector) ? event : null;
    }
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, screen, { capture: true });
  // After typing, a tap is a new one.
  addEventListener("input", () => {
    first = null;
  });
}
