// Which game an address opens: one that this device or the server has, or a new one.

import { toast } from "../components/toast";
import { ready, store, sync } from "../device/exchange";
import { isUnfinished, type KeptGame, newGame, randomId } from "../device/kept-game";
import { owner } from "../device/owner";
import { preferences } from "../device/preferences";
import { plainDigits } from "../engine/digits";
import type { NamedGame } from "../engine/house";
import { HOUSE_RULES, houseIn, isSameHouse } from "../engine/house";
import { POINTS_RUN, termsOf } from "../engine/run";
import { dealIn } from "../engine/shuffle";
import { dailyLevel, openLevel } from "../features/journey/levels";
import { answerTo, isKnown, loadPuzzles, puzzleFor } from "../features/puzzles/collection";
import type { Puzzle } from "../features/puzzles/protocol";
import { t } from "../i18n/messages";
import { ApiError, request } from "../server/api";
import { boot } from "../server/boot";
import type { GameLog, House, LogAction, RunTerms } from "../server/protocol";
import { afterAction, playedIn } from "../session/log-board";
import { chooseDeal, games, setupOf } from "./dealing";
import { FIRST_DEALS } from "./lesson-steps";

/** What an address asks for, if it does. */
export type Link = {
  kind: "game" | "run" | "level" | "daily" | "map" | "puzzle";
  game?: string;
  house?: House;
  deal?: number | string;
  /** A number, or a daily level's day. */
  level?: number | string | null;
  /** A puzzle's id. */
  puzzle?: string | null;
  /** A game's code. */
  resume?: string | null;
  /** A finished attempt at the deal will not do. */
  again?: boolean;
  /** A new game is wanted, with these moves made, as by a review's "Try it". */
  moves?: string[];
};
export type Opening = {
  kept: KeptGame;
  /** What playing it sets aside. */
  displaced: KeptGame[];
  /** It must be made the latest game, here and on the player's other devices. */
  resumed: boolean;
};

/** After this long, coming back means a new deal rather than the end of the last one. */
const FINISHED_GAME_STAYS_MS = 30 * 60_000;
const HURRY_MS = 2500;

/** The logs that came with the page. */
const taken: Promise<KeptGame[]> = ready.then(() =>
  Promise.all(boot.logs.map((log: GameLog) => sync.take(log, boot.now))),
);

/** The server refuses a faulty link with its cause. Without the server, it opens the usual game. */
export function linkIn({ pathname, search, hash }: URL | Location): Link {
  const query = new URLSearchParams(search);
  const [, page, game] = pathname.split("/");
  const level = Number(plainDigits(query.get("level") ?? ""));
  if (page === "journey") return level ? { kind: "level", level } : { kind: "map" };
  if (page === "daily") return { kind: "daily", level: plainDigits(query.get("day") ?? "") || null };
  if (page === "puzzles") return { kind: "puzzle", puzzle: plainDigits(query.get("id") ?? "") };
  if (!game) return { kind: "game" };
  const deal = query.get("deal") ? dealIn(query.get("deal") ?? "") : undefined;
  const house = Object.hasOwn(games, game) ? setupOf({ game, house: houseIn(query) })?.rules.house : null;
  if (!house || deal === null) {
    toast(t("That link could not be read without the server."));
    return { kind: "game" };
  }
  if (page === "run") return { kind: "run", game, house };
  const namesRules = deal !== undefined || Object.keys(HOUSE_RULES).some((rule) => query.has(rule));
  const moves = /^#moves=(.*)/.exec(hash)?.[1].split(",");
  const asked = { resume: page === "embed" ? null : query.get("resume"), again: query.has("again"), moves };
  return { kind: "game", game, deal, house: namesRules ? house : undefined, ...asked };
}

/**
 * Null for a level that is not open yet. Throws `ApiError` if the game cannot be had: no other takes its place.
 * @param onWait Told if the solver is warming up.
 */
export async function openingFor(link: Link, onWait: () => void): Promise<Opening | null> {
  const fromServer = await taken;
  if (link.kind === "puzzle") return puzzleAt(link);
  if (!link.resume) return link.kind === "game" ? gameAt(link) : runAt(link, onWait);
  const code = link.resume;
  const known = (await store.get({ code })) ?? fromServer.find((each) => each.code === code);
  if ((!known || known.daily) && (await staysOnServer(code))) {
    if (known) await sync.uploadOne(known.key);
    location.replace(`/t/${code}`);
    return new Promise(() => {});
  }
  const kept = known ?? (await sync.downloadOne(code));
  if (kept?.owner !== owner)
    throw new ApiError(
      "not_found",
      t("That game is not among yours. If you played it signed in, sign in first."),
    );
  return { kept, displaced: [], resumed: !kept.over };
}

/** Whether the player has played before, and has no ordinary game to go on with. */
export async function isBetweenGames() {
  await taken;
  const latest = (await latestFirst("current")).find(
    ({ run, puzzle, activeAt }) => activeAt && !run && !puzzle,
  );
  return latest ? latest.over : Boolean(boot.has_played);
}

/** As a daily deal does while it is secret, even if the device has a copy. */
const staysOnServer = (code: string) =>
  request("GET", `/api/logs/${code}`).then(
    () => false,
    (error) => error.code === "ranked",
  );

/** A game that nobody has moved in yet. */
export function dealt(fields: NamedGame & Partial<KeptGame> & Pick<KeptGame, "deal">) {
  const { rules, goal } = setupOf(fields) ?? games[fields.game];
  return newGame({ ...fields, owner, house: rules.house, goal });
}

export async function newTry({ game, house }: NamedGame, run: RunTerms) {
  const { rules } = setupOf({ game, house }) ?? games[game];
  return dealt({ game, house, run, deal: run.deals[0] ?? (await chooseDeal(rules, HURRY_MS)).deal });
}

export const newPuzzle = ({ id, game, house, deal, moves, right }: Puzzle) =>
  dealt({ game, house, deal, puzzle: { id, moves, right } });

/** Without an id, one that is still unanswered comes before the next. */
async function puzzleAt({ puzzle: asked }: Link): Promise<Opening> {
  await loadPuzzles();
  const tries = (await latestFirst("current")).filter(({ puzzle }) => puzzle);
  const known = tries.find(({ code, puzzle }) =>
    asked ? puzzle?.id === asked : !answerTo(code) && isKnown(puzzle?.id),
  );
  const puzzle = puzzleFor(asked || known?.puzzle?.id);
  const kept = known ?? newPuzzle(puzzle);
  return { kept, displaced: tries.filter((other) => other !== kept), resumed: false };
}

async function runAt({ kind, game = "", house = {}, level: asked }: Link, onWait: () => void) {
  const underWay = async (level: unknown) =>
    (await latestFirst("current")).filter(
      (kept) =>
        kept.run?.level === level && (level || (kept.game === game && isSameHouse(kept.house, house))),
    );
  let tries = kind === "run" || asked ? await underWay(asked ?? null) : [];
  if (!tries.length && kind === "run") {
    const kept = await newTry({ game, house }, POINTS_RUN);
    // So that a reload, or another tab, shows the same cards.
    tries = [await store.change({ key: kept.key }, () => kept)];
  } else if (!tries.length) {
    const level = await (kind === "level" ? openLevel(Number(asked)) : dailyLevel(asked, onWait));
    if (!level) return null;
    tries = await underWay(level.id);
    if (!tries.length) tries = [await newTry(level, termsOf(level))];
  }
  return { kept: tries[0], displaced: tries.slice(1), resumed: false };
}

async function gameAt(link: Link): Promise<Opening> {
  const current = (await latestFirst("current")).filter(({ run, puzzle }) => !run && !puzzle);
  const latest = current.find(({ activeAt }) => activeAt);
  const game = link.game ?? latest?.game ?? boot.rules.game;
  const ofThisGame = current.filter((kept) => kept.game === game);
  const fresh = ofThisGame.filter(
    ({ over, activeAt }) => !over || Date.now() - activeAt < FINISHED_GAME_STAYS_MS,
  );
  const [first] = fresh;
  // A game's rules may have come with a link, so they end with it.
  const house = link.house ?? (first && !first.over ? first.house : (preferences.house_rules[game] ?? {}));
  const isWanted = (kept: KeptGame) =>
    !kept.run &&
    !link.moves &&
    kept.game === game &&
    isSameHouse(kept.house, house) &&
    (link.deal ?? kept.deal) === kept.deal &&
    !(link.again && kept.over);
  const found = fresh.find(isWanted);
  const aside = !found && link.deal ? (await latestFirst("aside")).find(isWanted) : undefined;
  const kept = found ?? aside ?? (await newDeal(game, house, link, !latest && boot.newcomer));
  const displaced = ofThisGame.filter(
    (other) => other !== kept && (!isUnfinished(other) || (!found && other === first)),
  );
  const resumed = Boolean(link.moves || (found && isUnfinished(found) && found !== latest));
  return { kept, displaced, resumed };
}

/** They count as help, and as the coach's, so that only what follows is scored. Any that cannot be made is left out. */
function withMoves(kept: KeptGame, moves?: string[]): KeptGame {
  const setup = setupOf(kept);
  if (!moves || !setup) return kept;
  const stamp = () => ({ id: randomId(12), ms: 0, at: Date.now() });
  const log: LogAction[] = [{ type: "help", ...stamp() }];
  let played = playedIn(setup, { ...kept, log });
  for (const move of moves) {
    const action: LogAction = { type: "move", move, coached: true, ...stamp() };
    const next = afterAction(played, action);
    if (next) log.push(action);
    played = next ?? played;
  }
  return { ...kept, log, score: played.board.score, over: played.board.state !== "playing" };
}

async function latestFirst(status: "current" | "aside") {
  const kept = await store.list(owner, status);
  return kept.filter(({ game, daily }) => !daily && game in games).sort((a, b) => b.activeAt - a.activeAt);
}

async function newDeal(game: string, house: House, link: Link, newcomer: boolean) {
  if (link.deal) return withMoves(dealt({ game, house, deal: link.deal }), link.moves);
  const { rules } = setupOf({ game, house }) ?? games[game];
  const gentle = newcomer && preferences.deals === "winnable" && isSameHouse(rules.house, {});
  const first = gentle && FIRST_DEALS[game];
  const deal = first ? { deal: first.deal, winnable: true } : await chooseDeal(rules, HURRY_MS);
  const kept = dealt({ game, house, ...deal });
  // So that a reload, or another tab, shows the same cards.
  if (!link.house) store.change({ key: kept.key }, (stored) => stored ?? kept);
  return kept;
}
