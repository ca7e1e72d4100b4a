// The card counter: where the cards of each rank are, and the odds of the next draw.

import "./counter.css";
import { DECK_SIZE } from "../../engine/cards";
import { countRanks, nextDraw } from "../../engine/counting";
import type { Position } from "../../engine/position";
import { t, tn, tParts } from "../../i18n/messages";
import { percent } from "../../i18n/numbers";
import { rankLabel } from "../cards/names";

type Odds = NonNullable<ReturnType<typeof nextDraw>>;

export function Counter({ position }: { position: Position }) {
  const counts = countRanks(position);
  const hasStock = position.layout.length < DECK_SIZE;
  const any = (field: "stock" | "unseen") => counts.some((count) => count[field]);
  const rows = [
    ["gone", t("Gone"), true],
    ["inView", t("In view"), true],
    ["waste", t("Waste"), hasStock],
    ["stock", t("Stock"), any("stock")],
    // Once the stock holds cards that were seen before, their row takes the place of the unseen one.
    ["unseen", t("Unseen"), any("stock") ? any("unseen") : hasStock || position.rules.face_down],
  ] as const;
  // Translators: of a card, ace to king.
  const heads = [t("Rank"), ...counts.map(({ rank }) => rankLabel(rank))];
  return (
    <div class="counter">
      <table aria-label={t("Cards by rank")}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th scope="col">{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([field, title, shown]) => (
            <tr hidden={!shown}>
              <th scope="row">{title}</th>
              {counts.map((count) => (
                <td class={count[field] ? "" : "is-zero"}>{count[field]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasStock && <p class="counter-odds">{describeOdds(nextDraw(position))}</p>}
    </div>
  );
}

function describeOdds(draw: Odds | null) {
  if (!draw) return [<b>–</b>, " ", t("No card is left to turn up in this pass.")];
  const chance = percent(draw.pairs / draw.of);
  return [
    ...tParts("<b>{chance}</b> chance of a pair on the next draw", { chance }),
    " ",
    describeCount(draw),
  ];
}

function describeCount({ cards, pairs, kings, of }: Odds) {
  if (cards > 1 && of === 1) return t("(those cards are known)");
  if (cards > 1) return t("(and {chance} of a king)", { chance: percent(kings / of) });
  if (of === 1) return kings ? t("(that card is known, and is a king)") : t("(that card is known)");
  if (!kings) return tn("({pairs} of {count} card)", "({pairs} of {count} cards)", of, { pairs });
  return tn(
    "({pairs} of {of} cards, and {count} king)",
    "({pairs} of {of} cards, and {count} kings)",
    kings,
    { pairs, of },
  );
}
