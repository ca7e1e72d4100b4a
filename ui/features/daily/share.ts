// A result to paste anywhere. It tells the score and the time, and nothing of the cards.

import { formatTime } from "../../components/clock";
import { t, tn } from "../../i18n/messages";
import type { DayAnswer } from "./protocol";

const BRICKS = 7;

export function shareText({ day, today, streak, games }: DayAnswer, origin: string) {
  const lines = games.flatMap(({ name, goal, result: ended, players, leaderboard }) => {
    const own = leaderboard.find(({ you }) => you);
    if (!own || !ended) return [];
    const laid = Math.floor((BRICKS * own.score) / goal);
    const wall = "🟨".repeat(laid) + "🟦".repeat(BRICKS - laid);
    const { score, place, ms } = own;
    const values = { game: name, score, goal, time: formatTime(ms), place, players };
    const result =
      players > 1
        ? t("{game} {score}/{goal} in {time}, #{place} of {players}", values)
        : t("{game} {score}/{goal} in {time}", values);
    return [`${wall} ${result}`];
  });
  if (day === today && streak.current > 1) {
    lines.push(`🔥 ${tn("{count} day in a row", "{count} days in a row", streak.current)}`);
  }
  const link = origin + (day === today ? "/today" : `/daily?day=${day}`);
  return [t("Khufu daily deal, {day}", { day }), ...lines, link].join("\n");
}
