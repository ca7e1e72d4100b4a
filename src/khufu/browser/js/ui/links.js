/** @import { Round } from "../protocol.js" */

/** The query that names this deal and its house rules. @param {Round} round */
function queryOf({ deal, rules }) {
  const house = Object.entries(rules.house).map(([rule, value]) => [
    rule,
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  return new URLSearchParams([["deal", String(deal)], ...house]);
}

/** @param {Round} round */
export const dealPath = (round) => `/play/${round.rules.game}?${queryOf(round)}`;

/** Where a game alone goes on. @param {{game: string, code: string}} kept */
export const resumePath = ({ game, code }) => `/play/${game}?resume=${code}`;

/** @param {Round} round */
export const solverPath = (round) => `/solver?game=${round.rules.game}&${queryOf(round)}`;
