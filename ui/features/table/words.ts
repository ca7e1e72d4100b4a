// A table's settings and people in words.

import { t, tn } from "../../i18n/messages";
import { boot } from "../../server/boot";
import type { BoardState, Member, Rules, View } from "../../server/protocol";

/** Every plain game, by id. */
export const GAMES: Record<string, Rules & { tagline: string }> = boot.games;

export const HOW_TO_PLAY = t(
  "Take away uncovered cards in pairs that make 13. A king goes alone. At a table there is no undo and no help.",
);

export const AWAY_RULE = t(
  "If you are away or offline for 30 seconds, your race ends with the cards that you have scored.",
);
export const WAS_AWAY = t("You were away for 30 seconds, so your race ended there. Your score stands.");

export const MODES: Record<string, { name: string; about: string }> = {
  race: { name: t("Race"), about: t("One deal, and a board each. The highest score wins.") },
  together: {
    name: t("Together"),
    about: t("One board for the whole table. Take turns, and win or lose as one."),
  },
};

export const DEALS: Record<string, string> = {
  any: t("Any deal"),
  winnable: t("Winnable"),
  easy: t("Easy"),
  medium: t("Medium"),
  hard: t("Hard"),
};

export const STATES: Record<BoardState, string> = {
  playing: t("Playing"),
  won: t("Cleared"),
  lost: t("Out of moves"),
  gave_up: t("Gave up"),
  timed_out: t("Out of time"),
};

const BOTS: Record<string, string> = {
  casual: t("Casual bot"),
  steady: t("Steady bot"),
  expert: t("Expert bot"),
  recording: t("Recording"),
};

export function limitInWords(seconds: number | null) {
  if (seconds === null) return t("No limit");
  if (seconds % 60) return tn("{count} second", "{count} seconds", seconds);
  return tn("{count} minute", "{count} minutes", seconds / 60);
}

/** What kind of bot a member is, unless their name says so. */
export const botLabel = ({ bot }: Member, { way }: View) =>
  bot && (way.hosted || bot === "recording") ? BOTS[bot] : null;

export const beginsIn = (number: number, seconds: number) =>
  tn("Round {number} begins in {count} second.", "Round {number} begins in {count} seconds.", seconds, {
    number,
  });
