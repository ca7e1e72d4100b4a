// The Journey's levels, how far along them the player is, and the daily levels.

import { toast } from "../../components/toast";
import { exchange } from "../../device/exchange";
import { areFresh, records } from "../../device/records";
import { t } from "../../i18n/messages";
import { askSolver, request } from "../../server/api";
import { boot } from "../../server/boot";
import type { Level } from "../../server/protocol";

/** So many in a row may be left for later. */
const SKIPS = 2;
/** The side levels are numbered from just after this. */
export const SIDE = 1000;

/** Empty until `loadLevels` has ended. */
export const levels: Level[] = [];
/** Optional ones, each open once its chapter is. They open nothing. */
export const sideLevels: Level[] = [];
export const chapters: { town: string; idea: string; advice: string }[] = boot.chapters;
/** By day. */
const dailyLevels = new Map<unknown, Level>();

/** Throws `ApiError`. */
export async function loadLevels() {
  if (levels.length) return;
  const all: Level[] = await request("GET", boot.files.levels);
  levels.splice(0, Infinity, ...all.filter(({ id }) => Number(id) <= SIDE));
  sideLevels.splice(0, Infinity, ...all.slice(levels.length));
}

export const levelNumbered = (number: number) =>
  number > SIDE ? sideLevels[number - SIDE - 1] : levels[number - 1];

export const levelName = (number: number) =>
  number > SIDE ? t("Side level {number}", { number: number - SIDE }) : t("Level {number}", { number });

export function isOpen(number: number) {
  const level = levelNumbered(number);
  const needed = number > SIDE ? levels.find(({ chapter }) => chapter === level?.chapter) : level;
  return Number(needed?.id) <= journeySoFar().lastOpen;
}

/** Null, and the player is told, if they have not come so far. */
export async function openLevel(number: number) {
  await loadLevels();
  // A level that was reached on another device is open here too.
  if (!isOpen(number) && !areFresh.value) await exchange({ download: true });
  if (levelNumbered(number) && !isOpen(number))
    toast(t("That level is further up the river. You can skip two at a time."));
  return isOpen(number) ? levelNumbered(number) : null;
}

/** @param day Null for today. */
export async function dailyLevel(day: unknown, onWait?: () => void): Promise<Level> {
  const level = dailyLevels.get(day) ?? (await askSolver("/api/daily/challenge", { day }, { onWait })).level;
  dailyLevels.set(level.id, level);
  return level;
}

/** The stars of each level, the one to play next, and the last that is open. */
export function journeySoFar() {
  const stars = levels.map(({ id }) => records.value.stars[id] ?? 0);
  const furthest = stars.findLastIndex(Boolean) + 1;
  const unfinished = furthest < levels.length ? furthest : stars.findIndex((count) => count < 3);
  return { stars, next: unfinished + 1 || levels.length, lastOpen: furthest + 1 + SKIPS };
}

/** The number of the level after this one, if that is open. */
export const levelAfter = (id: number | string | null) =>
  typeof id === "number" && isOpen(id + 1) ? id + 1 : null;

/** Counted from 1. A daily level or a run has none, and gets 0. */
export const chapterOf = (id: unknown) => (typeof id === "number" && levelNumbered(id)?.chapter) || 0;
