// `python -m scripts.browser_types` writes this file from the server's own types.

export type ListedCircle = { code: string; name: string; members: number; game: string; played: number; has_table: boolean };
export type CircleResult = { score: number; ms: number };
export type CircleRecord = { won: number; lost: number };
export type CircleMember = { id: string; name: string; today: "waiting" | "playing" | "played"; result: CircleResult | null; record: CircleRecord | null };
export type CircleStanding = { member: string; place: number; score: number; ms: number; days: number };
export type CircleAnswer = { code: string; name: string; locked: boolean; you: string; founder: string; day: string; next_in: number; game: string; goal: number; finished: boolean; unfinished: string | null; table: string | null; members: CircleMember[]; week: CircleStanding[]; last_week: CircleStanding[]; last_week_final: boolean; record_since: string };
