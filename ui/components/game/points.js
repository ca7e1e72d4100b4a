// Points as a player sees them, in place of the score.

import { preferences } from "../../device/preferences.js";
import { tParts } from "../../i18n/messages.js";

/** @import { Rules } from "../../server/protocol.js" */

/** Whether this player counts a game in points. @param {Rules} rules */
export function showsPoints(rules) {
  return preferences.counting === "usual" ? rules.shows_points : preferences.counting === "points";
}

/** @param {number} points */
export function pointsInWords(points) {
  // Translators: always a multiple of 5.
  return tParts("<b>{points}</b> points", { points });
}
