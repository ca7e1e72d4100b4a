// Points as a player sees them, in place of the score.

import { preferences } from "../../device/preferences";
import { tParts } from "../../i18n/messages";
import type { Rules } from "../../server/protocol";

/** Whether this player counts a game in points. */
export function showsPoints(rules: Rules) {
  return preferences.counting === "usual" ? rules.shows_points : preferences.counting === "points";
}

export function pointsInWords(points: number) {
  // Translators: always a multiple of 5.
  return tParts("<b>{points}</b> points", { points });
}
