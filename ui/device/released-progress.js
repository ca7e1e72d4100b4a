// Releases up to 0.2 kept stars, runs and tries under `khufu.progress`, at format 1. They become logs in the store.

import { POINTS_RUN, termsOf } from "../engine/run.js";
import { askSolver, reasonOf, request } from "../server/api.js";
import { boot } from "../server/boot.js";
import { newGame, randomId } from "./kept-game.js";
import { GUEST, isOwn, keep, owner, recall } from "./owner.js";
import { noteRecords } from "./records.js";

/** @import { House, Level, LogAction } from "../server/protocol.js" */
/** @import { GameStore } from "./game-store.js" */
/** @typedef {{deals?: number[], boards: string[][], assisted: boolean, stars?: number, saved?: boolean}} Try */

/** @type {Promise<Level[]> | undefined} */
let levels;

/** A daily challenge's terms need the server. Without it, that entry waits for a later page. @param {GameStore} store */
export async function takeUpProgress(store) {
  for (const whose of new Set([owner, GUEST].filter(isOwn))) {
    const progress = recall("progress", whose);
    if (!progress) continue;
    const { levels: results = {}, runs = [], best = {}, tries = {} } = progress;
    noteRecords({
      stars: Object.fromEntries(Object.entries(results).map(([level, { stars }]) => [level, stars])),
      best_runs: Object.entries(best).map(([name, points]) => ({ ...rulesIn(name), points })),
    });
    /** @param {Record<string, any>} entries @param {(name: string, entry: any) => Promise<unknown>} convert */
    const leftOf = async (entries, convert) => {
      const failures = await Promise.all(
        Object.entries(entries).map((entry) => convert(...entry).then(() => store.faulty.value, reasonOf)),
      );
      return Object.fromEntries(Object.entries(entries).filter((_, at) => failures[at]));
    };
    /** @param {string} key @param {string} name @param {Try} played @param {boolean} over */
    const file = async (key, name, played, over) => {
      const game = await logOf(name, played, over);
      // The key is the same each time, so that two tabs make one game of it.
      await store.change(
        { key: `${whose} ${key}` },
        (stored) => stored ?? { ...game, key: `${whose} ${key}` },
      );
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

/** @param {{game: string, house: House}} rules */
const nameOf = ({ game, house }) => [game, ...Object.entries(house).flat()].join(" ");

/** A run's name is its game, and then each house rule with its value. @param {string} name */
function rulesIn(name) {
  const [game, ...words] = name.split(" ");
  const rules = words.flatMap((rule, at) =>
    at % 2 ? [] : [[rule, words[at + 1] === "unlimited" ? "unlimited" : JSON.parse(words[at + 1])]],
  );
  return { game, house: /** @type {House} */ (Object.fromEntries(rules)) };
}

/** @param {string} name A level's number, a day, or a run's name. @returns {Promise<Level | null>} */
async function levelNamed(name) {
  if (/^\d+-/.test(name)) return (await askSolver("/api/daily/challenge", { day: name })).level;
  if (!Number(name)) return null;
  levels ??= request("GET", boot.files.levels);
  return (await levels)[Number(name) - 1];
}

/** No times were kept. @param {string} name @param {Try} played @param {boolean} over */
async function logOf(name, { boards, assisted, stars, saved, deals: dealt = [] }, over) {
  const level = await levelNamed(name);
  const { game, house } = level ?? rulesIn(name);
  const deals = level?.deals ?? dealt;
  const actions = /** @type {Omit<LogAction, "id" | "ms" | "at">[]} */ ([
    ...(assisted ? [{ type: "help" }] : []),
    ...boards.flatMap((moves, at) => [
      ...(at ? [{ type: "next_board", deal: deals[at] }] : []),
      ...moves.map((move) => ({ type: "move", move })),
    ]),
    ...(over && !level ? [{ type: "end_run" }] : []),
  ]);
  const at = Date.now();
  const log = actions.map((action) => ({ ...action, id: randomId(12), ms: 0, at }));
  const run = level ? termsOf(level) : POINTS_RUN;
  const kept = newGame({ owner, game, house, deal: deals[0], goal: 0, run, log, over, stars, activeAt: at });
  return saved ? { ...kept, saved: log.length } : kept;
}
