// A level's goal in words, and its stars.

import "./awards.css";
import { t, tn } from "../../i18n/messages";
import type { Goal } from "../../server/protocol";
import { Icon } from "../buttons";

const TAKE: Record<string, (count: number) => string> = {
  A: (count) => tn("Take {count} ace", "Take {count} aces", count),
  2: (count) => tn("Take {count} two", "Take {count} twos", count),
  3: (count) => tn("Take {count} three", "Take {count} threes", count),
  4: (count) => tn("Take {count} four", "Take {count} fours", count),
  5: (count) => tn("Take {count} five", "Take {count} fives", count),
  6: (count) => tn("Take {count} six", "Take {count} sixes", count),
  7: (count) => tn("Take {count} seven", "Take {count} sevens", count),
  8: (count) => tn("Take {count} eight", "Take {count} eights", count),
  9: (count) => tn("Take {count} nine", "Take {count} nines", count),
  T: (count) => tn("Take {count} ten", "Take {count} tens", count),
  J: (count) => tn("Take {count} jack", "Take {count} jacks", count),
  Q: (count) => tn("Take {count} queen", "Take {count} queens", count),
  K: (count) => tn("Take {count} king", "Take {count} kings", count),
};

export function goalInWords(goal: Goal | null) {
  if (!goal) return t("Earn all the points you can");
  const { kind, need, rank } = goal;
  if (kind === "rank") return TAKE[rank ?? ""](need);
  if (kind === "points") return tn("Earn {count} point", "Earn {count} points", need);
  if (kind === "boards") return tn("Clear {count} board", "Clear {count} boards", need);
  return tn("Clear a board within {count} move", "Clear a board within {count} moves", need);
}

export const starsInWords = (count: number) => tn("{count} star of 3", "{count} stars of 3", count);

/** `isNew` gives them their moment. */
export const Stars = ({ count, isNew }: { count: number; isNew?: boolean }) => (
  <span class={isNew ? "stars is-new" : "stars"} role="img" aria-label={starsInWords(count)}>
    {[1, 2, 3].map((each) => (
      <i class={each <= count ? "is-earned" : ""}>
        <Icon name="star" />
      </i>
    ))}
  </span>
);
