// A result to paste anywhere. It tells the score and the time, and nothing of the cards.

import { formatTime } from "../../ui/clock.js";

/**
 * @typedef {{place: number, name: string, score: number, ms: number, you: boolean}} Entry
 * @typedef {{name: string, game: string, goal: number, players: number, leaderboard: Entry[]}} Standing
 * @typedef {{day: string, today: string, streak: {current: number}, games: Standing[]}} Day
 */

const BRICKS = 7;

/** @param {Day} day @param {string} origin */
export function shareText({ day, today, streak, games }, origin) {
  const lines = games.flatMap(({ name, goal, players, leaderboard }) => {
    const own = leaderboard.find(({ you }) => you);
    if (!own) return [];
    const laid = Math.floor((BRICKS * own.score) / goal);
    const wall = "🟨".repeat(laid) + "🟦".repeat(BRICKS - laid);
    const place = players > 1 ? `, #${own.place} of ${players}` : "";
    return [`${wall} ${name} ${own.score}/${goal} in ${formatTime(own.ms)}${place}`];
  });
  if (day === today && streak.current > 1) lines.push(`🔥 ${streak.current} days in a row`);
  return [`Khufu daily deal, ${day}`, ...lines, `${origin}/daily${day === today ? "" : `?day=${day}`}`].join(
    "\n",
  );
}
