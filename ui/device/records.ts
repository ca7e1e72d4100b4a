// The player's stars and best runs: the most that the server or this device has known of.

import { signal } from "@preact/signals";
import type { NamedGame } from "../engine/house";
import { isSameHouse } from "../engine/house";
import { boot } from "../server/boot";
import type { Records } from "../server/protocol";
import { keep, onKept, recall } from "./owner";

/** For so long, a solution that was seen counts as help in every try at its level. */
const SOLUTION_REMEMBERED_MS = 24 * 3_600_000;

const kept = (): Records => recall("records") ?? { stars: {}, best_runs: [], solutions: {} };

export const records = signal(kept());
/** Whether this page has had the server's. Until then, another device may have done better. */
export const areFresh = signal(false);

export function noteRecords({ stars = {}, best_runs = [], solutions = {} }: Partial<Records>) {
  const known = kept();
  const runs = [...known.best_runs, ...best_runs].sort((a, b) => b.points - a.points);
  const joined = {
    stars: greatest(known.stars, stars),
    best_runs: runs.filter((run) => run === runs.find((other) => isSameGame(run, other))),
    solutions: greatest(known.solutions, solutions),
  };
  keep("records", joined);
  if (JSON.stringify(joined) !== JSON.stringify(records.peek())) records.value = joined;
}

export function takeRecords(sent: Records) {
  noteRecords(sent);
  areFresh.value = true;
}

/** The most points of a run. */
export const bestRun = (rules: NamedGame) =>
  records.value.best_runs.find((run) => isSameGame(run, rules))?.points ?? 0;

export const knowsSolution = (level: number | string) =>
  Date.now() - (records.value.solutions[level] ?? 0) < SOLUTION_REMEMBERED_MS;

const isSameGame = (one: NamedGame, other: NamedGame) =>
  one.game === other.game && isSameHouse(one.house, other.house);

const greatest = (one: Record<string, number>, other: Record<string, number>) =>
  Object.fromEntries(
    Object.keys({ ...one, ...other }).map((key) => [key, Math.max(one[key] ?? 0, other[key] ?? 0)]),
  );

if (boot.owner && boot.records) takeRecords(boot.records);
onKept("records", () => (records.value = kept()));
