// `python -m scripts.browser_types` writes this file from the server's own types.

export type Streak = { current: number; best: number };
export type DailyResult = { code: string; ranked: boolean | null; outcome: string | null; score: number | null; ms: number | null; moves: number | null; too_fast: boolean };
export type DailyLeader = { place: number; name: string; score: number; ms: number; you: boolean };
export type BotResult = { bot: string; score: number; ms: number };
export type DailyGame = { game: string; name: string; goal: number; unfinished: string | null; result: DailyResult | null; players: number; winners: number; leaderboard: DailyLeader[]; average_score: number; bots: BotResult[]; fewest_moves: number | null; unfinished_yesterday: string | null; yesterday_until: number | null };
export type DayAnswer = { day: string; today: string; next_in: number; secret_until: number | null; streak: Streak; games: DailyGame[] };
