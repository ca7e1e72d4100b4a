import ICONS from "../art/icons.svg";

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Makes an element. Strings among the children stay text, and false, null and undefined are skipped.
 * An attribute that is true is set bare, one that is false or missing is left out, and `onclick: run` listens.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * The same for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svgElement(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A decorative icon. The names are the ids in art/icons.svg.
 * @param {string} name
 */
export function icon(name) {
  const picture = svgElement("use", { href: `${ICONS}#${name}` });
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, picture);
}

/**
 * An element that the page must have.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} Type
 * @param {ParentNode} [root]
 * @returns {Found}
 */
export function find(selector, Type, root = document) {
  const found = root.querySelector(selector);
  if (found instanceof Type) return found;
  throw new Error(`No ${Type.name} matches ${selector}`);
}

/**
 * Sets or removes an attribute, if that changes it: writing the same value again still costs a style pass.
 * @param {Element} node @param {string} name @param {string | null} value
 */
export function set(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Hides or shows an element, if that changes it. @param {Element} node @param {boolean} hidden */
export const hide = (node, hidden) => node.toggleAttribute("hidden", hidden);

/**
 * @param {HTMLElement} node
 * @param {{x: number, y: number, width: number, height: number} | null} where In pixels. Null hides the node.
 */
export function putAt(node, where) {
  node.hidden = !where;
  if (!where) return;
  const { x, y, width, height } = where;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Sets an element's text, if that changes it. @param {string} selector @param {string | number} text */
export function write(selector, text) {
  const node = find(selector, HTMLElement);
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice("on".length), value);
    else if (isGiven(value)) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter(isGiven).map((child) => (child instanceof Node ? child : String(child))));
  return made;
}

/** @param {unknown} value */
function isGiven(value) {
  return value !== false && value !== null && value !== undefined;
}
