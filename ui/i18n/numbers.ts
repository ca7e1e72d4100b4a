// Numbers as the page's language writes them.

import { language, locale, t } from "./messages";

let ordinals: Intl.PluralRules | undefined;

/** Such as "2nd". */
export function ordinal(number: number) {
  ordinals ??= new Intl.PluralRules(language, { type: "ordinal" });
  switch (ordinals.select(number)) {
    case "one":
      // Translators: an ordinal of the category "one" in your language's CLDR rules, if it has that.
      return t("{number}st", { number });
    case "two":
      // Translators: an ordinal of the category "two".
      return t("{number}nd", { number });
    case "few":
      // Translators: an ordinal of the category "few".
      return t("{number}rd", { number });
    default:
      // Translators: any other ordinal.
      return t("{number}th", { number });
  }
}

/** Such as "42%". English does without a formatter, as in messages.ts. @param share From 0 to 1. */
export function percent(share: number) {
  if (language === "en") return `${Math.round(100 * share)}%`;
  return share.toLocaleString(locale, { style: "percent" });
}
