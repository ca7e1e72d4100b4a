/** @import { Round } from "../server/protocol.js" */

/** The query that names this deal, if there is one, and its house rules. @param {Pick<Round, "deal" | "rules">} round */
function queryOf({ deal, rules }) {
  const house = Object.entries(rules.house).map(([rule, value]) => [
    rule,
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  return new URLSearchParams(deal === null ? house : [["deal", String(deal)], ...house]);
}

/** @param {Round} round */
export const dealPath = (round) => `/play/${round.rules.game}?${queryOf(round)}`;

/** Where a game alone goes on. @param {{game: string, code: string}} kept */
export const resumePath = ({ game, code }) => `/play/${game}?resume=${code}`;

/** @param {Round} round */
export const solverPath = (round) => `/solver?game=${round.rules.game}&${queryOf(round)}`;

/** @param {Round} round */
export const runPath = ({ rules }) =>
  `/run/${rules.game}?${queryOf({ deal: null, rules })}`.replace(/\?$/, "");
