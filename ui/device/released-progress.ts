// Releases up to 0.2 kept stars, runs and tries under `khufu.progress`, at format 1. They become logs in the store.

import type { NamedGame } from "../engine/house";
import { POINTS_RUN, termsOf } from "../engine/run";
import { askSolver, reasonOf, request } from "../server/api";
import { boot } from "../server/boot";
import type { House, Level, LogAction } from "../server/protocol";
import type { GameStore } from "./game-store";
import { newGame, randomId } from "./kept-game";
import { GUEST, isOwn, keep, owner, recall } from "./owner";
import { noteRecords } from "./records";

type Try = { deals?: number[]; boards: string[][]; assisted: boolean; stars?: number; saved?: boolean };

let levels: Promise<Level[]> | undefined;

/** A daily level's terms need the server. Without it, that entry waits for a later page. */
export async function takeUpProgress(store: GameStore) {
  for (const whose of new Set([owner, GUEST].filter(isOwn))) {
    const progress = recall("progress", whose);
    if (!progress) continue;
    const { levels: results = {}, runs = [], best = {}, tries = {} } = progress;
    noteRecords({
      stars: Object.fromEntries(
        Object.entries<Try>(results).map(([level, { stars }]) => [level, stars ?? 0]),
      ),
      best_runs: Object.entries<number>(best).map(([name, points]) => ({ ...rulesIn(name), points })),
    });
    const leftOf = async (
      entries: Record<string, any>,
      convert: (name: string, entry: any) => Promise<unknown>,
    ) => {
      const failures = await Promise.all(
        Object.entries(entries).map((entry) => convert(...entry).then(() => store.faulty.value, reasonOf)),
      );
      return Object.fromEntries(Object.entries(entries).filter((_, at) => failures[at]));
    };
    const file = async (entry: string, name: string, played: Try, over: boolean) => {
      const game = await logOf(name, played, over);
      // The key is the same each time, so that two tabs make one game of it.
      const key = `${whose} ${entry}`;
      await store.change({ key }, (stored) => stored ?? { ...game, key });
    };
    const [triesLeft, runsLeft, resultsLeft] = await Promise.all([
      leftOf(tries, (name, played) => file(`try ${name}`, name, played, false)),
      leftOf(runs, (_, run) => file(`run ${run.deals}`, nameOf(run), run, true)),
      leftOf(
        results,
        async (name, { played, ...result }) =>
          played && file(`level ${name}`, name, { ...played, ...result }, true),
      ),
    ]);
    const left = { format: 1, tries: triesLeft, runs: Object.values(runsLeft), levels: resultsLeft };
    keep("progress", Object.keys({ ...triesLeft, ...runsLeft, ...resultsLeft }).length ? left : null, whose);
  }
}

const nameOf = ({ game, house }: NamedGame) => [game, ...Object.entries(house).flat()].join(" ");

/** A run's name is its game, and then each house rule with its value. */
function rulesIn(name: string) {
  const [game, ...words] = name.split(" ");
  const rules = words.flatMap((rule, at) =>
    at % 2 ? [] : [[rule, words[at + 1] === "unlimited" ? "unlimited" : JSON.parse(words[at + 1])]],
  );
  return { game, house: Object.fromEntries(rules) as House };
}

/** @param name A level's number, a day, or a run's name. */
async function levelNamed(name: string): Promise<Level | null> {
  if (/^\d+-/.test(name)) return (await askSolver("/api/daily/challenge", { day: name })).level;
  if (!Number(name)) return null;
  levels ??= request("GET", boot.files.levels);
  return (await levels)[Number(name) - 1];
}

/** No times were kept. */
async function logOf(name: string, played: Try, over: boolean) {
  const { boards, assisted, stars, saved, deals: dealt = [] } = played;
  const level = await levelNamed(name);
  const { game, house } = level ?? rulesIn(name);
  const deals = level?.deals ?? dealt;
  const actions = [
    ...(assisted ? [{ type: "help" }] : []),
    ...boards.flatMap((moves, at) => [
      ...(at ? [{ type: "next_board", deal: deals[at] }] : []),
      ...moves.map((move) => ({ type: "move", move })),
    ]),
    ...(over && !level ? [{ type: "end_run" }] : []),
  ] as Omit<LogAction, "id" | "ms" | "at">[];
  const at = Date.now();
  const log = actions.map((action) => ({ ...action, id: randomId(12), ms: 0, at }));
  const run = level ? termsOf(level) : POINTS_RUN;
  const kept = newGame({ owner, game, house, deal: deals[0], goal: 0, run, log, over, stars, activeAt: at });
  return saved ? { ...kept, saved: log.length } : kept;
}
