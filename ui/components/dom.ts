import ICONS from "../art/icons.svg";

type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;
type Child = Node | string | number | false | null | undefined;

/**
 * Makes an element. Strings among the children stay text, and false, null and undefined are skipped.
 * An attribute that is true is set bare, one that is false or missing is left out, and `onclick: run` listens.
 */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return fill(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function svgElement<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A decorative icon. The names are the ids in art/icons.svg. */
export function icon(name: string) {
  const picture = svgElement("use", { href: `${ICONS}#${name}` });
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, picture);
}

/** An element that the page must have. */
export function find<Found extends Element>(
  selector: string,
  Type: new () => Found,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (found instanceof Type) return found;
  throw new Error(`No ${Type.name} matches ${selector}`);
}

/** Sets or removes an attribute, if that changes it: writing the same value again still costs a style pass. */
export function set(node: Element, name: string, value: string | null) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Hides or shows an element, if that changes it. */
export const hide = (node: Element, hidden: boolean) => node.toggleAttribute("hidden", hidden);

/** @param where In pixels. Null hides the node. */
export function putAt(
  node: HTMLElement,
  where: { x: number; y: number; width: number; height: number } | null,
) {
  node.hidden = !where;
  if (!where) return;
  const { x, y, width, height } = where;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice("on".length), value);
    else if (isGiven(value)) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter(isGiven).map((child) => (child instanceof Node ? child : String(child))));
  return made;
}

function isGiven(value: unknown) {
  return value !== false && value !== null && value !== undefined;
}
