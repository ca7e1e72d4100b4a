// `python -m scripts.browser_types` writes this file from the server's own types.

import type { Row, Rules, Slot } from "../../server/protocol";
export type Mistake = { index: number; better: string; idea: string | null; idea_name: string | null; cost: number; reason: string };
export type TurningPoint = { index: number; mistake: boolean; explanation: string };
export type ReviewAnswer = { rules: Rules; layout: Slot[]; rows: Row[]; goal: number; ready: true; cards: string[]; moves: string[]; score: number; verdict: "winnable" | "unwinnable" | "unknown"; reason: string | null; best_score: number; best_moves: string[]; still_winnable: boolean; turning_point: TurningPoint | null; accuracy: number | null; costs: number[]; coached: number[]; mistakes: Mistake[]; other_goal: boolean };
