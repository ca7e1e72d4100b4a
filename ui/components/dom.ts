import ICONS from "../art/icons.svg";

type Attributes = Record<string, string>;
type Child = Node | string;

/** Makes an element. Strings among the children stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
) {
  return fill(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function svgElement(tag: string, attributes: Attributes, ...children: Child[]) {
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
) {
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

function fill<Made extends Element>(made: Made, attributes: Attributes, children: Child[]) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
