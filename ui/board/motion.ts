// How cards are put down, and how they move. Animations change only transforms and opacity, for the compositor.

import { element } from "../components/dom";
import type { Rect } from "./geometry";

const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";
/** No taller than at rest: a phone keeps a card drawn at its largest size, and it would stay blurred. */
const EDGE_ON = "0.1 1";

let knownPace: number | null = null;
const forgetPace = () => (knownPace = null);
new MutationObserver(forgetPace).observe(document.documentElement, { attributeFilter: ["data-animation"] });
matchMedia("(prefers-reduced-motion)").addEventListener("change", forgetPace);

/** The multiplier of every animation's length, and 0 for none. Reading it forces a style pass, so it is kept. */
export function pace() {
  knownPace ??= Number(getComputedStyle(document.documentElement).getPropertyValue("--motion"));
  return knownPace;
}

const running = new WeakMap<Element, Animation>();

/** @param where In pixels. Null hides the node. */
export function putAt(node: HTMLElement, where: Rect | null) {
  node.hidden = !where;
  if (!where) return;
  const { x, y, width, height } = where;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

export function stop(node: Element) {
  running.get(node)?.cancel();
}

/** Replaces the node's animation. */
export function play(node: Element, frames: Keyframe[], ms: number, { delay = 0, easing = EASE_OUT } = {}) {
  stop(node);
  if (!pace()) return null;
  const animation = node.animate(frames, {
    duration: ms * pace(),
    delay: delay * pace(),
    easing,
    fill: "backwards",
  });
  running.set(node, animation);
  return animation;
}

const offset = (from: Rect, to: Rect, share = 1) =>
  `${(from.x - to.x) * share}px ${(from.y - to.y) * share}px`;

/** What is left of the node's animation, before `pace`. */
export function msLeft(node: Element) {
  const animation = running.get(node);
  if (animation?.playState !== "running" || !pace()) return 0;
  return (Number(animation.effect?.getTiming().duration) - Number(animation.currentTime)) / pace();
}

export function travel(body: Element, from: Rect, to: Rect, turning: boolean, delay = 0) {
  const start = { translate: offset(from, to), scale: turning ? EDGE_ON : "1", opacity: delay ? 0 : 1 };
  return play(body, [start, { opacity: 1, offset: 0.01 }, { translate: "0 0", scale: "1" }], 240, { delay });
}

/** The first half of a turn, which `travel` completes. */
export function turnOver(node: Element) {
  const frames = ["0.85 1", EDGE_ON].map((scale) => ({ scale, opacity: 1 }));
  play(node, frames, 70, { easing: "linear" });
}

/** A card that arrives in mid-flight needs no turn of its own. */
export function turnUp(body: Element) {
  if (running.get(body)?.playState !== "running") play(body, [{ scale: EDGE_ON }, { scale: "1" }], 220);
}

/** @param turn From 0 to 1. */
export function dealIn(body: Element, from: Rect, to: Rect, turn: number) {
  const frames = [
    { translate: offset(from, to), rotate: "14deg", opacity: 0 },
    { opacity: 1, offset: 0.2 },
    { translate: "0 0", rotate: "0deg", opacity: 1 },
  ];
  play(body, frames, 340, { delay: turn * 420 });
}

/** A pair meets halfway, fanned like a hand of cards, and rises out of sight. A king is its own partner. */
export function flyAway(body: HTMLElement, at: Rect, partner: Rect) {
  // A card that was dropped on its partner starts from there, and the partner waits for it.
  const dropped = body.parentElement?.parentElement?.querySelector(".is-dragged > *");
  const share = dropped ? Number(dropped === body) : 0.5;
  const side = Math.sign(at.x - partner.x) || Math.sign(at.y - partner.y);
  const x = (partner.x - at.x) * share + side * at.width * 0.2;
  const y = (partner.y - at.y) * share - at.height * 0.1;
  const frames = [
    { translate: body.style.translate || "0 0", rotate: "0deg", scale: 1.04, easing: EASE_OUT },
    {
      translate: `${x}px ${y}px`,
      rotate: `${side * 9}deg`,
      scale: 1.1,
      opacity: 1,
      offset: 0.5,
      easing: "ease-in",
    },
    { translate: `${x}px ${y - at.height * 0.8}px`, rotate: `${side * 20}deg`, scale: 0.6, opacity: 0 },
  ];
  return play(body, frames, 460, { easing: "linear" });
}

export function comeBack(body: Element) {
  play(body, [{ translate: "0 -45%", scale: 0.8, opacity: 0, offset: 0 }], 220);
}

export function settle(body: Element, from: string) {
  play(body, [{ translate: from }, { translate: "0 0" }], 200);
}

export function shake(node: Element) {
  const frames = [0, -6, 6, -4, 2, 0].map((percent) => ({ translate: `${percent}% 0` }));
  play(node, frames, 300, { easing: "ease-out" });
}

/** Shows a figure for a moment and removes it. Without animations it stands still. */
export function riseAndGo(node: Element, delay: number) {
  const frames = [
    { opacity: 0, translate: "0 0" },
    { opacity: 1, offset: 0.15 },
    { opacity: 1, offset: 0.75 },
    { opacity: 0, translate: pace() ? "0 -1.2em" : "0 0" },
  ];
  node.animate(frames, { duration: 1000, delay, fill: "backwards" }).onfinish = () => node.remove();
}

/** Spreads a light from its middle and removes it. Without animations it only fades. */
export function gleam(node: Element) {
  const frames = [
    { opacity: 0, scale: pace() ? "0.1 1" : "1" },
    { opacity: 1, scale: "1", offset: 0.35 },
    { opacity: 0, scale: "1" },
  ];
  const timing = { duration: 900 * (pace() || 1), delay: 160 * pace(), easing: "ease-out" };
  node.animate(frames, { ...timing, fill: "backwards" }).onfinish = () => node.remove();
}

/** Rings a card for a moment. It is information, so it shows with animations off too. */
export function flash(body: Element) {
  const frames = [{ opacity: 1 }, { opacity: 1, offset: pace() ? 0.7 : 1 }, { opacity: 0 }];
  const ring = body.appendChild(element("span", { class: "board-cover" }));
  ring.animate(frames, 1100).onfinish = () => ring.remove();
}
