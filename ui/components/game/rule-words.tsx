// What a game and its house rules add to "make 13", for How to play.

import { DECK_SIZE } from "../../engine/cards";
import type { GameSetup } from "../../engine/house";
import { t, tn } from "../../i18n/messages";
import type { House } from "../../server/protocol";

/** Each switch when it is off, and on. */
const SWITCHES: Record<string, string[]> = {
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

export function explainHouseRule([rule, value]: [string, House[string]]) {
  if (rule === "draw")
    return value === 1
      ? t("Here cards are drawn one at a time.")
      : t("Here cards are drawn three at a time, and only the top one is free.");
  if (rule !== "passes") return SWITCHES[rule][Number(value)];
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
