// `python -m scripts.browser_types` writes this file from the server's own types.

export type Habit = { idea: string; name: string; advice: string; game: string; times: number; losses: number; words: string; trend: "rarer" | "steady" | "commoner" | null; trend_words: string | null };
export type HabitAnswer = { habit: Habit | null; unjudged: string[] };
