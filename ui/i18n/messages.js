// Every sentence for a player goes through here, whole. Its English text is its key in the catalogue, so
// it must be a literal. In any language but English the page loads a catalogue before its script.

import { h } from "preact";

/** @typedef {string | number | string[]} Value A number is written as the language writes it, an array as a list. */

/** @type {{language: string, messages: Record<string, any>}} */
const { language, messages } = /** @type {any} */ (globalThis).catalogue ?? { language: "en", messages: {} };

export { language };
/** For `Intl`. Digits are Western in every language, as on the cards. */
export const locale = `${language}-u-nu-latn`;

const PLACEHOLDER = /\{(\w+)\}/;
const TAGGED = /<(b|kbd)>(.*?)<\/\1>/;
const english = language === "en";
const RIGHT_TO_LEFT =
  "[\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const RUNS_AGAINST = new RegExp(
  globalThis.document?.dir === "rtl" ? `(?!${RIGHT_TO_LEFT})[\\p{L}\u2660-\u2666]` : RIGHT_TO_LEFT,
  "u",
);

/** Keeps a name or a card that runs the other way from scrambling its sentence. @param {string} text */
const isolated = (text) => (RUNS_AGAINST.test(text) ? `\u2068${text}\u2069` : text);

/**
 * Such as `t("Deal {number}", { number: "7" })`.
 * @param {string} key @param {Record<string, Value>} [values]
 */
export function t(key, values = {}) {
  return filled(messages[key] ?? key, values).join("");
}

/**
 * Such as `tn("{count} card is left.", "{count} cards are left.", 3)`.
 * @param {string} key @param {string} plural @param {number} count @param {Record<string, Value>} [values]
 */
export function tn(key, plural, count, values = {}) {
  const forms = messages[key];
  const pattern = forms ? (forms[pluralOf(count)] ?? forms.other) : count === 1 ? key : plural;
  return filled(pattern ?? plural, { count, ...values }).join("");
}

/**
 * As `t`, for a component: values may be elements, and the sentence may hold `<b>` and `<kbd>`.
 * @param {string} key @param {Record<string, Value | import("preact").VNode>} [values]
 * @returns {import("preact").ComponentChild[]}
 */
export function tParts(key, values = {}) {
  /** @type {string[]} */
  const stretches = (messages[key] ?? key).split(TAGGED);
  // Each tag's name comes before its text.
  return stretches.flatMap((stretch, index) => {
    if (index % 3 === 0) return filled(stretch, values);
    return index % 3 === 2 ? h(stretches[index - 1], {}, filled(stretch, values)) : [];
  });
}

/**
 * Whole sentences, one after another. A full-width stop brings its own space.
 * @param {(string | 0 | false | null | undefined)[]} sentences
 */
export const inTurn = (...sentences) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/**
 * @template {object} Part
 * @param {string} pattern @param {Record<string, Value | Part>} values @returns {(string | Part)[]}
 */
function filled(pattern, values) {
  return pattern.split(PLACEHOLDER).map((piece, index) => (index % 2 ? written(values[piece]) : piece));
}

/** @template {object} Part @param {Value | Part} value @returns {string | Part} */
function written(value) {
  if (Array.isArray(value)) return listed(value.map(isolated));
  if (typeof value === "string") return isolated(value);
  if (typeof value !== "number") return value;
  return english && Math.abs(value) < 1000 ? String(value) : value.toLocaleString(locale);
}

// Making an Intl formatter holds a slow phone up for a frame or two, so English does without.

/** @type {Intl.ListFormat | undefined} */
let lists;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/** @param {string[]} items */
function listed(items) {
  if (items.length < 2) return items.join("");
  if (english) return `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
  lists ??= new Intl.ListFormat(language);
  return lists.format(items);
}

/** @param {number} count */
function pluralOf(count) {
  plurals ??= new Intl.PluralRules(language);
  return plurals.select(count);
}
