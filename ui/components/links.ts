// The addresses of games.

import type { NamedGame } from "../engine/house";
import type { GameLog, House, Round, Rules } from "../server/protocol";

/** The query that names these house rules, and this deal if there is one. */
export function queryOf(house: House, deal: Round["deal"]) {
  const rules = Object.entries(house).map(([rule, value]) => [
    rule,
    String(typeof value === "boolean" ? Number(value) : value),
  ]);
  return new URLSearchParams(deal === null ? rules : [["deal", String(deal)], ...rules]);
}

export const dealPath = ({ rules, deal }: Round) => `/play/${rules.game}?${queryOf(rules.house, deal)}`;

export const embedPath = ({ rules, deal }: Round, theme: string, language: string) =>
  `/embed/${rules.game}?${queryOf(rules.house, deal)}&theme=${theme}&lang=${language}`;

/** A new game that starts where these moves lead. */
export const momentPath = ({ game, house }: Rules, deal: Round["deal"], moves: string[]) =>
  `/play/${game}?${queryOf(house, deal)}#moves=${moves.join()}`;

export const ideaPath = (game: string, idea: string) => `/rules/${game}#idea-${idea}`;

/** Where a game alone goes on. */
export const resumePath = ({ game, code }: { game: string; code: string }) => `/play/${game}?resume=${code}`;

export const solverPath = ({ rules, deal }: Round) =>
  `/solver?game=${rules.game}&${queryOf(rules.house, deal)}`;

export const runPath = ({ game, house }: NamedGame) =>
  `/run/${game}?${queryOf(house, null)}`.replace(/\?$/, "");

/** @param level A number, or a daily level's day. */
export const levelPath = (level: number | string) =>
  typeof level === "number" ? `/journey?level=${level}` : `/daily/challenge?day=${level}`;

export const puzzlePath = (id: string) => `/puzzles?id=${id}`;

/** @param game A try at a level, or a run. */
export const tryPath = (game: GameLog) => (game.run?.level ? levelPath(game.run.level) : runPath(game));
