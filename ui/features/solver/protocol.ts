// `python -m scripts.browser_types` writes this file from the server's own types.

import type { Row, Rules, Slot } from "../../server/protocol";
export type Solved = { rules: Rules; layout: Slot[]; rows: Row[]; goal: number; pass: number; ready: true; cards: (string | null)[]; gone: number[]; stock: number[]; wastes: number[][]; verdict: string; score: number; points: number; taken: number | null; reached: boolean | null; chance: number | null; chance_range: [number, number] | null; gone_range: [number, number]; exact: boolean | null; reason: string | null; moves: string[] };
export type Pictured = { pass: number; number: number | null; cards: (string | null)[]; wastes: ((string | null)[])[]; gone: (string | null)[]; problem: string | null; ready: true; game: string; doubtful: number[]; doubtful_waste: boolean; frame: number[] };
