// Finds what a script or a style sheet uses that the oldest supported browsers lack, by MDN's data.

import { createRequire } from "node:module";
import { parse } from "acorn";
import * as css from "css-tree";
import { transformSync } from "esbuild";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = { safari: 15.6, safari_ios: 15.6, chrome: 108, firefox: 121 };

/** The first version of a browser that has a feature, with no flag or other name. */
export function since(feature, browser, prefix) {
  const versions = [feature.__compat.support[browser]]
    .flat()
    .filter((each) => each?.version_added && each.prefix === prefix && !each.flags && !each.alternative_name)
    .map((each) => Number.parseFloat(each.version_added.replace("≤", "")) || Infinity);
  return Math.min(...versions);
}

function isTooNew(feature, prefix) {
  if (!feature?.__compat) return false;
  const has = (browser) =>
    Math.min(since(feature, browser), since(feature, browser, prefix)) <= OLDEST[browser];
  return !Object.keys(OLDEST).every(has);
}

const allTooNew = (features) => features?.every((feature) => isTooNew(feature));

function* descendants(tree) {
  for (const [name, child] of Object.entries(tree)) {
    if (!child || typeof child !== "object" || name === "__compat") continue;
    yield [name, child];
    yield* descendants(child);
  }
}

function byName(entries) {
  const features = new Map();
  for (const [name, feature] of entries) features.set(name, [...(features.get(name) ?? []), feature]);
  return features;
}

const INTERFACES = new Map(Object.entries({ ...data.api, ...data.javascript.builtins }));
const MEMBERS = byName([...INTERFACES.values()].flatMap((each) => [...descendants(each)]));
const INSTANCES = { window: "Window", document: "Document", navigator: "Navigator", crypto: "Crypto" };

/** Syntax after ES2022 throws. */
function nodesOf(script) {
  const { code } = transformSync(script, { loader: "tsx" });
  return [...descendants(parse(code, { ecmaVersion: 2022, sourceType: "module" }))].map(([, node]) => node);
}

/** The names that a script gives to things itself, in its code and in its types. */
export function namesGivenIn(script) {
  const inCode = nodesOf(script).map(({ key, id, left }) => (key ?? id ?? left?.property)?.name);
  const inTypes = [...script.matchAll(/[{,;\n] +(\w+)\??: /g)];
  return [...inCode, ...inTypes.map(([, field]) => field)];
}

/** Nothing has a type here, so `a.b` is too new if it is in every interface with a `b`, and `b` is not ours. */
export function tooNewInScript(script, ours = new Set()) {
  const found = new Set();
  const nodes = nodesOf(script);
  const called = new Set(nodes.map(({ callee }) => callee));
  for (const node of nodes) {
    if (node.type === "StaticBlock") found.add("static {}");
    if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) found.add("lookbehind");
    const global = (node.callee ?? node.object ?? node.right)?.name;
    if (global && !ours.has(global)) {
      if (isTooNew(INTERFACES.get(global) ?? data.api.Window[global])) found.add(global);
    }
    if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") continue;
    const { name } = node.property;
    const owner = INTERFACES.get(INSTANCES[global] ?? global);
    const feature = owner?.[`${name}_static`] ?? owner?.[name];
    if (isTooNew(feature)) found.add(`${global}.${name}`);
    // A field with a one-word name is far more often the server's than the browser's.
    if (!called.has(node) && !/[A-Z]/.test(name)) continue;
    if (!feature && allTooNew(MEMBERS.get(name)) && !ours.has(name)) found.add(`.${name}`);
  }
  return [...found];
}

const FUNCTIONS = byName(descendants(data.css.types));
const UNITS = [
  [/^cq/, data.css.types.length.container_query_length_units],
  [/^dv/, data.css.types.length.viewport_percentage_units_dynamic],
];

function tooNewInDeclaration({ property, value }, block) {
  const hasPrefixed = block.children.some((each) => each.property === `-webkit-${property}`);
  const prefix = hasPrefixed ? "-webkit-" : undefined;
  if (isTooNew(data.css.properties[property], prefix)) return [property];
  // A lone tint that is missing leaves what is beneath it.
  const isTint = /^[^,]*color-mix\(.*,transparent\)$/.test(css.generate(value));
  if (isTint && /^(background(-color)?|box-shadow)$/.test(property)) return [];
  const found = [];
  css.walk(value, ({ type, name, unit }) => {
    const keyword = type === "Identifier" && !hasPrefixed && data.css.properties[property]?.[name];
    if (isTooNew(keyword)) found.push(`${property}: ${name}`);
    if (type === "Function" && allTooNew(FUNCTIONS.get(name))) found.push(`${name}()`);
    const length = unit && (UNITS.find(([start]) => start.test(unit))?.[1] ?? data.css.types.length[unit]);
    if (isTooNew(length)) found.push(unit);
  });
  return found;
}

/**
 * What is inside `@supports` or `@container` is an extra, which older browsers skip whole. A declaration is
 * also safe if an `@supports not` gives the same selector another value for it.
 */
export function tooNewInStyles(source) {
  const sheet = css.parse(source, { parseCustomProperty: true });
  const placeOf = (rule, { property }) => `${rule && css.generate(rule.prelude)} ${property}`;
  const replaced = new Set();
  css.walk(sheet, function (node) {
    if (node.type !== "Declaration" || !this.rule || this.atrule?.name !== "supports") return;
    if (css.generate(this.atrule.prelude).startsWith("not")) replaced.add(placeOf(this.rule, node));
  });

  const found = [];
  css.walk(sheet, function (node) {
    const { type, name } = node;
    if (type === "Atrule" && ["supports", "container"].includes(name)) return css.walk.skip;
    if (type === "Atrule" && isTooNew(data.css["at-rules"][name])) found.push(`@${name}`);
    if (type === "Feature" && isTooNew(data.css["at-rules"].media[name])) found.push(`@media (${name})`);
    if (type === "FeatureRange") found.push("a range in @media");
    if (type === "NestingSelector") found.push("nesting");
    if (type.startsWith("Pseudo") && isTooNew(data.css.selectors[name])) found.push(`:${name}`);
    if (type === "Declaration" && !replaced.has(placeOf(this.rule, node))) {
      found.push(...tooNewInDeclaration(node, this.block));
    }
  });
  return [...new Set(found)];
}
