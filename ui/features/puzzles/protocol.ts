// `python -m scripts.browser_types` writes this file from the server's own types.

export type WrongMove = { after: number; move: string; reason: string };
export type Puzzle = { id: string; kind: "choose" | "clear"; idea: string | null; difficulty: number | null; game: string; house: Record<string, any>; deal: number | string; moves: string[]; solution: string[]; right: string[]; wrong: WrongMove[] };
export type Idea = { name: string; advice: string };
export type PuzzlesAnswer = { puzzles: Puzzle[]; ideas: Record<string, Idea> };
export type PuzzleAnswer = { code: string; puzzle: string; solved: boolean; at: number };
export type OwnPuzzle = { id: string; kind: "choose" | "clear"; idea: string | null; difficulty: number | null; game: string; house: Record<string, any>; deal: number | string; moves: string[]; solution: string[]; right: string[]; wrong: WrongMove[]; due: number[] };
export type PuzzleProgress = { owner: string; now: number; answers: PuzzleAnswer[]; own: OwnPuzzle[] };
