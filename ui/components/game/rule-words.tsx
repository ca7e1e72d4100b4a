// House rules by name, and in sentences with whatever else a game adds to "make 13".

import { DECK_SIZE } from "../../engine/cards";
import type { GameSetup } from "../../engine/house";
import { t, tn } from "../../i18n/messages";
import type { House } from "../../server/protocol";

/** Each switch when it is off, and on: as the first of a list, and further on. */
const SWITCHES: Record<string, string[][]> = {
  // Translators: each house rule comes twice: as the first of a list, and after a comma.
  open_stock: [
    [t("Closed stock"), t("closed stock")],
    [t("Open stock"), t("open stock")],
  ],
  covered_partner: [
    [t("No covered partner"), t("no covered partner")],
    [t("Covered partner"), t("covered partner")],
  ],
  clear_all: [
    [t("Clear the pyramid only"), t("clear the pyramid only")],
    [t("Clear all 52"), t("clear all 52")],
  ],
  face_down: [
    [t("Face up"), t("face up")],
    [t("Face down"), t("face down")],
  ],
};

/** Each switch when it is off, and on. */
const EXPLAINED: Record<string, string[]> = {
  open_stock: [
    t("Here the stock’s top card lies face down."),
    t("Here the stock’s top card lies face up, and can be paired too."),
  ],
  covered_partner: [
    t("Here a covered card never pairs."),
    t("Here a card also pairs with the one that it alone covers."),
  ],
  clear_all: [
    t("Here only the pyramid has to go."),
    t("Here a board is cleared only when all 52 cards have gone."),
  ],
  face_down: [t("Here covered cards lie face up."), t("Here covered cards lie face down.")],
};

export function houseInWords({ passes, draw, ...switches }: House) {
  const rules = [];
  if (typeof passes === "number") rules.push(tn("{count} pass", "{count} passes", passes));
  else if (passes) rules.push(t("Unlimited passes"));
  if (draw) rules.push(tn("{count} card a draw", "{count} cards a draw", Number(draw)));
  for (const [rule, on] of Object.entries(switches)) {
    rules.push(SWITCHES[rule]?.[Number(on)][rules.length ? 1 : 0] ?? rule);
  }
  // Translators: no house rules.
  return rules.join(t(", ")) || t("None");
}

export function explainHouseRule([rule, value]: [string, House[string]]) {
  if (rule === "draw")
    return value === 1
      ? t("Here cards are drawn one at a time.")
      : t("Here cards are drawn three at a time, and only the top one is free.");
  if (rule !== "passes") return EXPLAINED[rule][Number(value)];
  return typeof value === "number"
    ? tn(
        "Here you get {count} pass through the stock.",
        "Here you get {count} passes through the stock.",
        value,
      )
    : t("Here the stock comes round as often as you like.");
}

export function GameRules({ rules, layout }: Pick<GameSetup, "rules" | "layout">) {
  const has = (area: string) => layout.some((slot) => slot.area === area);
  const house = Object.entries(rules.house);
  return (
    <>
      {has("reserve") && (
        <p>{t("Every card of the reserve is free, and none is replaced once it has gone.")}</p>
      )}
      {has("column") && <p>{t("The top card of each column is free, as uncovered pyramid cards are.")}</p>}
      <p id="help-goal">
        {rules.clear_all
          ? t("To win, take away all {count} cards, and not only the pyramid.", { count: DECK_SIZE })
          : t("To win, clear the pyramid. Other cards may be left over.")}
      </p>
      {house.length > 0 && (
        <section id="help-house">
          <h3>{t("House rules")}</h3>
          {house.map((rule) => (
            <p>{explainHouseRule(rule)}</p>
          ))}
        </section>
      )}
    </>
  );
}
