// The addresses of games.

/** @import { GameLog, House, Round } from "../server/protocol.js" */

/** The query that names these house rules, and this deal if there is one. @param {House} house @param {Round["deal"]} deal */
function queryOf(house, deal) {
  const rules = Object.entries(house).map(([rule, value]) => [
    rule,
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  return new URLSearchParams(deal === null ? rules : [["deal", String(deal)], ...rules]);
}

/** @param {Round} round */
export const dealPath = ({ rules, deal }) => `/play/${rules.game}?${queryOf(rules.house, deal)}`;

/** Where a game alone goes on. @param {{game: string, code: string}} kept */
export const resumePath = ({ game, code }) => `/play/${game}?resume=${code}`;

/** @param {Round} round */
export const solverPath = ({ rules, deal }) => `/solver?game=${rules.game}&${queryOf(rules.house, deal)}`;

/** @param {{game: string, house: House}} rules */
export const runPath = ({ game, house }) => `/run/${game}?${queryOf(house, null)}`.replace(/\?$/, "");

/** @param {number | string} level A number, or a daily challenge's day. */
export const levelPath = (level) =>
  typeof level === "number" ? `/journey?level=${level}` : `/daily/challenge?day=${level}`;

/** @param {GameLog} game A try at a level, or a run. */
export const tryPath = (game) => (game.run?.level ? levelPath(game.run.level) : runPath(game));
