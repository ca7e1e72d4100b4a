// A sentence of the worker's, in the player's language.

import { cardLabel } from "../../components/cards/names";
import { t as worded } from "../../i18n/messages";
import type { Words } from "../../search/words";

function textOf(value: Words | { code: string } | string) {
  if (typeof value === "string") return value;
  return "code" in value ? cardLabel(value.code) : said(value);
}

export function said({ key, values }: Words): string {
  const written = Object.entries(values).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.map(said) : textOf(value),
  ]);
  return worded(key, Object.fromEntries(written));
}
