// Small pieces that the parts of the table's page share.

import { element, find, icon } from "../../components/dom.js";

/** @import { Member } from "../../server/protocol.js" */

const VOICE_LINES = 6;
const SHORT_NAME = 10;

const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** @param {string} id */
export const part = (id) => find(`#${id}`, HTMLElement);

/** The second Sam is `Sam (2)`. @param {string} name */
const splitNumber = (name) => name.split(/( \(\d+\))$/);

/** A name that cannot turn the text around it backwards. @param {{name: string}} member */
export function nameOf({ name }) {
  const [own, number] = splitNumber(name);
  // Apart, so that a narrow box can shorten the name and keep the one part that tells namesakes apart.
  if (number) return element("bdi", { class: "name namesake" }, element("span", {}, own), number);
  return element("bdi", { class: "name" }, name);
}

/** An emoji or an accented letter counts as one. @param {string} text */
function letters(text) {
  return segmenter ? Array.from(segmenter.segment(text), (each) => each.segment) : [...text];
}

/** For a sentence with little room. The number of a namesake is kept. @param {{name: string}} member */
export function shortName({ name }) {
  const [own, number = ""] = splitNumber(name);
  const all = letters(own);
  const cut =
    all.length > SHORT_NAME
      ? `${all
          .slice(0, SHORT_NAME - 1)
          .join("")
          .trim()}…`
      : own;
  return cut + number;
}

/** @param {Pick<Member, "bot">} member */
export const botIcon = ({ bot }) => (bot === "recording" ? "play" : "bot");

/** A disc in the member's colour. @param {Member} member */
export function avatar({ name, colour, bot }) {
  const attributes = { class: "avatar", "data-colour": colour, "aria-hidden": "true" };
  return element("span", attributes, bot ? icon(botIcon({ bot })) : letters(name)[0]?.toLocaleUpperCase());
}

/**
 * A button that does something about a member.
 * @param {string} action @param {string} member @param {string} picture @param {string} label
 */
export function iconButton(action, member, picture, label) {
  const look = { type: "button", class: "button small icon-only quiet", title: label, "aria-label": label };
  return element("button", { ...look, "data-action": action, "data-member": member }, icon(picture));
}

/**
 * Like `replaceChildren`, but keeps the children that have not changed, and the focus on a button that has.
 * @param {Element} parent @param {Element[]} wanted
 */
export function patch(parent, wanted) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const old = [...parent.children];
  const kept = wanted.map((node) => {
    const index = old.findIndex((each) => each.isEqualNode(node));
    return index < 0 ? node : old.splice(index, 1)[0];
  });
  for (const node of old) node.remove();
  for (const [index, node] of kept.entries()) {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  }
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  const { action, member } = focused.dataset;
  const buttons = [...parent.querySelectorAll("button")];
  const same = buttons.find(({ dataset }) => dataset.action === action && dataset.member === member);
  (same ?? buttons.at(-1))?.focus();
}

/** Says something to a screen reader. @param {string} text */
export function announce(text) {
  const voice = part("voice");
  voice.append(element("p", {}, text));
  if (voice.children.length > VOICE_LINES) voice.firstChild?.remove();
}

/** Whether the person is busy in a dialog or in the chat, so that the focus must stay where it is. */
export const isBusy = () => Boolean(document.activeElement?.matches("dialog[open] *, #chat *"));
