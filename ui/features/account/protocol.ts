// `python -m scripts.browser_types` writes this file from the server's own types.

export type GuestAnswer = { games: string[]; stars: Record<string, number>; puzzles: number; races: number; tables: number; is_named: boolean };
