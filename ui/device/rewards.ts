// What the Journey's chapters unlock. It all follows from the stars, so nothing more is stored than the choice.

import { signal } from "@preact/signals";
import { t } from "../i18n/messages";
import { records } from "./records";

export type Reward = "scenery" | "card_back";

const LEVELS_IN_CHAPTER = 10;
const TOWNS = [
  t("Alexandria"),
  t("Tanis"),
  t("Heliopolis"),
  t("Giza Plateau"),
  t("Memphis"),
  t("Faiyum"),
  t("Amarna"),
  t("Abydos"),
  t("Thebes"),
  t("Edfu"),
  t("Aswan"),
  t("Abu Simbel"),
];

/** The chapters that unlock each kind, counted from 1. A preference names one of them, or is 0 for the usual. */
export const REWARDS: Record<Reward, number[]> = {
  scenery: TOWNS.map((_, at) => at + 1),
  card_back: [3, 6, 9, 12],
};

/** The chapter of the level on the screen, whose scenery stands in for the chosen one. Otherwise 0. */
export const chapterInPlay = signal(0);

export const townOf = (chapter: number) => TOWNS[chapter - 1];

export const lastLevelOf = (chapter: number) => chapter * LEVELS_IN_CHAPTER;

export const isFinished = (chapter: number) => records.value.stars[lastLevelOf(chapter)] > 0;

export const chapterEndedBy = (level: unknown) =>
  REWARDS.scenery.find((chapter) => lastLevelOf(chapter) === level);
