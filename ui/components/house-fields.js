// The fields of templates/house_fields.html. They are named after the house rules, and start as the plain game.

import { find } from "./dom.js";

/** @import { House } from "../server/protocol.js" */

/** A card that lies face down cannot be a covered partner. */
const RIVALS = ["covered_partner", "face_down"];

/** Turning one of the rival rules on turns the other off. @param {HTMLElement} fields */
export function keepCompatible(fields) {
  fields.addEventListener("input", ({ target }) => {
    const rivals = [...fields.querySelectorAll("input")].filter(({ name }) => RIVALS.includes(name));
    if (!rivals.some((input) => input === target && input.checked)) return;
    for (const input of rivals) input.checked = input === target;
  });
}

/** Puts a game's fields in the host, unless they are there. @param {HTMLElement} host @param {string} game */
export function showFieldsOf(host, game) {
  if (host.dataset.game === game) return;
  host.dataset.game = game;
  host.replaceChildren(find(`#house-of-${game}`, HTMLTemplateElement).content.cloneNode(true));
}

/** @param {ParentNode} fields @param {House} house */
export function showHouse(fields, house) {
  const inputs = [...fields.querySelectorAll("input")];
  for (const input of inputs) {
    const value = house[input.name];
    input.checked = value === undefined ? input.defaultChecked : [true, input.value].includes(asTyped(value));
  }
}

/** The rules that differ from the plain game. @param {ParentNode} fields */
export function houseIn(fields) {
  /** @type {House} */
  const house = {};
  for (const { type, name, value, checked, defaultChecked } of fields.querySelectorAll("input")) {
    if (checked === defaultChecked) continue;
    if (type === "checkbox") house[name] = checked;
    else if (checked) house[name] = Number(value) || value;
  }
  return house;
}

/** @param {House[string]} value */
const asTyped = (value) => (typeof value === "number" ? String(value) : value);
