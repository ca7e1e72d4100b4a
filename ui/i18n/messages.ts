// Every sentence for a player goes through here, whole. Its English text is its key in the catalogue, so
// it must be a literal. In any language but English the page loads a catalogue before its script.

import { type ComponentChild, h, type VNode } from "preact";

/** A number is written as the language writes it, an array as a list. */
type Value = string | number | string[];

const { language, messages }: { language: string; messages: Record<string, any> } = (globalThis as any)
  .catalogue ?? { language: "en", messages: {} };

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

/** Keeps a name or a card that runs the other way from scrambling its sentence. */
const isolated = (text: string) => (RUNS_AGAINST.test(text) ? `\u2068${text}\u2069` : text);

/** Such as `t("Deal {number}", { number: "7" })`. */
export function t(key: string, values: Record<string, Value> = {}) {
  return filled(messages[key] ?? key, values).join("");
}

/** Such as `tn("{count} card is left.", "{count} cards are left.", 3)`. */
export function tn(key: string, plural: string, count: number, values: Record<string, Value> = {}) {
  const forms = messages[key];
  const pattern = forms ? (forms[pluralOf(count)] ?? forms.other) : count === 1 ? key : plural;
  return filled(pattern ?? plural, { count, ...values }).join("");
}

/** As `t`, for a component: values may be elements, and the sentence may hold `<b>` and `<kbd>`. */
export function tParts(key: string, values: Record<string, Value | VNode> = {}): ComponentChild[] {
  const stretches: string[] = (messages[key] ?? key).split(TAGGED);
  // Each tag's name comes before its text.
  return stretches.flatMap((stretch, index) => {
    if (index % 3 === 0) return filled(stretch, values);
    return index % 3 === 2 ? h(stretches[index - 1], {}, filled(stretch, values)) : [];
  });
}

/** Whole sentences, one after another. A full-width stop brings its own space. */
export const inTurn = (...sentences: (string | 0 | false | null | undefined)[]) =>
  sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");

/** Short facts in a line. Those that are falsy are left out. */
export const dotted = (...facts: unknown[]) => facts.filter(Boolean).join(" · ");

function filled<Part extends object>(
  pattern: string,
  values: Record<string, Value | Part>,
): (string | Part)[] {
  return pattern.split(PLACEHOLDER).map((piece, index) => (index % 2 ? written(values[piece]) : piece));
}

function written<Part extends object>(value: Value | Part): string | Part {
  if (Array.isArray(value)) return listed(value.map(isolated));
  if (typeof value === "string") return isolated(value);
  if (typeof value !== "number") return value;
  return english && Math.abs(value) < 1000 ? String(value) : value.toLocaleString(locale);
}

// Making an Intl formatter holds a slow phone up for a frame or two, so English does without.

let lists: Intl.ListFormat | undefined;
let plurals: Intl.PluralRules | undefined;

function listed(items: string[]) {
  if (items.length < 2) return items.join("");
  if (english) return `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
  lists ??= new Intl.ListFormat(language);
  return lists.format(items);
}

function pluralOf(count: number) {
  plurals ??= new Intl.PluralRules(language);
  return plurals.select(count);
}
