// The worker has no catalogue, so it sends a sentence as its key and values, and the page words it. Pure.

import type { Position } from "../engine/position";

/** An array is a list, and a code is a card. */
export type Words = { key: string; values: Record<string, Words | Words[] | { code: string } | string> };

/** Named as in i18n, so that its keys are gathered for translation. */
export const t = (key: string, values: Words["values"] = {}): Words => ({ key, values });

/** Said as a list of cards, each with its article. */
export const names = ({ cards }: Position, slots: number[]) =>
  [...slots].sort((a, b) => a - b).map((slot) => t("the {card}", { card: { code: `${cards[slot]}` } }));

const RANK_NAMES: Record<number, Words> = { 1: t("ace"), 11: t("jack"), 12: t("queen") };

export const rankName = (rank: number) => RANK_NAMES[rank] ?? String(rank);
