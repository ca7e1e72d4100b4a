// `python -m scripts.browser_types` writes this file from the server's own types.

export type House = Record<string, boolean | number | string>;
export type BoardState = "playing" | "won" | "lost" | "gave_up" | "timed_out";
export type UploadAnswer = GameStored | GameBehind | GameDiverged | GameRefused;
export type Way = { hosted: boolean; rated: boolean; free_chat: boolean };
export type Member = { id: string; name: string; colour: number; seated: boolean; waiting: boolean; bot: string | null; wins: number; points: number };
export type Settings = { game: string; house: House; mode: "solo" | "race" | "together"; time_limit: number | null; deals: string };
export type Rules = { game: string; name: string; passes: number | null; open_stock: boolean; covered_partner: boolean; clear_all: boolean; draw: number; face_down: boolean; wastes: number; shows_points: boolean; house: House };
export type Slot = { area: "pyramid" | "reserve" | "column"; row: number; column: number; x: number; covered_by: number[] };
export type Row = { places: number[]; points: number };
export type Turn = { member: string; until: number; covered: boolean };
export type LastMove = { member: string; move: string; covered: boolean };
export type BoardView = { last: string | null; cards: (string | null)[]; gone: number[]; stock: number[]; wastes: number[][]; pass: number; score: number; points: number; moves: number; state: BoardState; stuck: boolean; ms: number; history?: string[]; future?: string[]; turn?: Turn | null; takes?: Record<string, number>; last_move?: LastMove | null };
export type Progress = { member: string; score: number; gone: number[]; state: BoardState };
export type Standing = { member: string; name: string; place: number; score: number; ms: number; state: BoardState; takes: number; removed: boolean; cut_short: boolean; too_quick: boolean; assisted: boolean };
export type RecapBoard = { member: string | null; moves: string[]; times: number[]; scores: number[] };
export type Recap = { cards: (string | null)[]; standings: Standing[]; boards: RecapBoard[] };
export type Round = { rules: Rules; layout: Slot[]; rows: Row[]; goal: number; number: number; mode: "solo" | "race" | "together"; phase: "countdown" | "playing" | "ended"; starts_at: number; ends_at: number | null; deal: number | string | null; ranked: boolean; daily: string | null; secret_until: number | null; cards: (string | null)[]; players: string[]; board: BoardView | null; progress: Progress[]; recap: Recap | null };
export type Programme = { rounds: number; over: boolean; chat: boolean; host_key: string | null };
export type View = { kind: string; way: Way; you: string | null; members: Member[]; host: string | null; locked: boolean; settings: Settings; round: Round | null; deals_at: number | null; rematch: string[]; event: Programme | null; type: "view"; code: string; now: number };
export type BoardMessage = { type: "board"; board: BoardView };
export type ProgressMessage = { type: "progress"; progress: Progress };
export type ChatLine = { id: number; at: number; kind: "said" | "joined" | "left" | "removed" | "host" | "result"; member: string | null; name: string | null; text: string; key: string | null; values: Record<string, number> };
export type ChatMessage = { type: "chat"; history: boolean; lines: ChatLine[] };
export type PresenceMessage = { type: "presence"; here: string[] };
export type SelectionMessage = { type: "selection"; member: string; place: number | null };
export type NoticeMessage = { type: "notice" };
export type ClosedMessage = { type: "closed"; code: string; reason: string };
export type AckMessage = { type: "ack"; id: string };
export type RefusedMessage = { type: "refused"; id: string | null; code: string; reason: string; retry_in?: number };
export type PongMessage = { type: "pong"; now: number };
export type GameStored = { outcome: "stored"; version: number; last: string | null };
export type GameBehind = { outcome: "behind" };
export type GameDiverged = { outcome: "diverged"; code: string };
export type GameRefused = { outcome: "refused"; code: "bad_settings" | "busy" | "countdown" | "forbidden" | "game_over" | "illegal" | "locked" | "malformed" | "no_deal" | "no_players" | "no_round" | "no_such_member" | "not_allowed" | "not_found" | "not_host" | "not_member" | "not_over" | "not_playing" | "not_your_turn" | "ranked" | "removed" | "round_too_long" | "signed_out" | "stale" | "table_crowded" | "table_full" | "taken" | "time_up" | "too_large" | "too_many" | "unavailable" | "unconfirmed" | "wrong_code" | "wrong_password"; reason: string };
export type UploadAnswers = { games: UploadAnswer[] };
export type BestRun = { game: string; house: House; points: number };
export type Records = { stars: Record<string, number>; best_runs: BestRun[]; solutions: Record<string, number> };
export type GameHead = { code: string; version: number };
export type LogsAnswer = { owner: string; guest_stays: boolean; games: GameHead[]; records: Records };
export type Goal = { kind: "boards" | "points" | "rank" | "moves"; need: number; rank: string | null };
export type RunTerms = { level: number | string | null; deals: number[]; allowance: number; goal: Goal | null; par: number | null };
export type PuzzleTerms = { id: string; moves: string[]; right: string[] };
export type LogAction = { id: string; type: "move" | "undo" | "redo" | "restart" | "give_up" | "next_board" | "end_run" | "help" | "solution" | "pause" | "resume" | "set_aside"; ms: number; at: number; move?: string; coached?: boolean; steps?: number; deal?: number };
export type GameLog = { code: string; version: number; game: string; house: House; deal: number | string; daily: string | null; run: RunTerms | null; puzzle?: PuzzleTerms; score: number; goal: number; over: boolean; log: LogAction[] };
export type DealAnswer = { deal: number; winnable: boolean };
export type Attempt = { deal: number; won: boolean; at: number };
export type PlayedDealsAnswer = { deals: number[]; attempts: Attempt[] };
export type UnfinishedGame = { code: string; game: string; name: string; house: House; deal: number | null; score: number; goal: number; current: boolean };
export type UnfinishedAnswer = { games: UnfinishedGame[]; next: number | null };
export type Level = { id: number | string; chapter?: number; game: string; house: House; deals: number[]; allowance: number; goal: Goal; par: number; proof: string[][] };
export type RatingChange = { code: string; round: number; at: number; rating: number; provisional: boolean; change: number };
export type Wins = { count: number; best_ms: number | null; fewest_moves: number | null };
export type GameStats = { game: string; name: string; house: House; goal: number; played: number; won: number; clean: Wins; other: Wins; streak: number; best_streak: number; scores: number[]; recent: number[]; accuracies: Record<string, number | null> };
export type Notice = { id: string; undone: boolean; text: string };
export type NoticesAnswer = { notices: Notice[] };
export type Preferences = { nickname: string; public_name: string; language: string; theme: "night" | "day" | "oasis" | "contrast"; scenery: number; card_back: 0 | 3 | 6 | 9 | 12; text_size: 100 | 115 | 130; four_colour: boolean; large_ranks: boolean; left_handed: boolean; sound: boolean; animation: "normal" | "fast" | "slow" | "off"; light_partners: boolean; auto_kings: boolean; hide_score: boolean; counting: "usual" | "score" | "points"; deals: "any" | "winnable" | "easy" | "medium" | "hard"; live_verdict: boolean; house_rules: Record<string, Record<string, any>> };
export type ServerMessage =
  | View
  | BoardMessage
  | ProgressMessage
  | ChatMessage
  | PresenceMessage
  | SelectionMessage
  | NoticeMessage
  | ClosedMessage
  | AckMessage
  | RefusedMessage
  | PongMessage
  | FeatureMessages[keyof FeatureMessages];
export type ClientMessage =
  | { type: "ping" }
  | { type: "select"; place: number | null }
  | { type: "start"; id: string; round: number }
  | { id: string; type: "move" | "give_up" | "undo" | "redo" | "restart"; round: number; after: string | null; ms?: number | null; move?: string; steps?: number }
  | { id: string; type: "pause"; ms: number }
  | { id: string; type: "resume" | "leave" | "rematch" }
  | { id: string; type: "sit" | "watch"; name: string }
  | { id: string; type: "say"; text: string }
  | { id: string; type: "phrase"; key: "hello" | "good_luck" | "well_played" | "so_close" | "thanks" | "bye" }
  | { id: string; type: "set_up"; game: string; house?: Record<string, boolean | number | string | null>; mode: "race" | "together"; time_limit: number | null; deals?: "any" | "winnable" | "easy" | "medium" | "hard" }
  | { id: string; type: "add_bot"; level?: "casual" | "steady" | "expert" }
  | { id: string; type: "remove" | "make_host"; member: string }
  | { id: string; type: "lock"; locked: boolean }
  | { id: string; type: "end_round"; round: number }
  | FeatureCommands[keyof FeatureCommands];

/** A feature's own protocol.ts adds a line to each. */
export interface FeatureMessages {}
export interface FeatureCommands {}
export type Answer = AckMessage | RefusedMessage;
export type Command = Extract<ClientMessage, { id: string }>;
/** Neither stored nor acknowledged. */
export type Signal = Exclude<ClientMessage, Command>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Sent<Type extends Command["type"]> = Command & { type: Type };
export type NewCommand = WithoutId<Command>;
export type BoardAction = Omit<Extract<Command, { after: unknown }>, "id" | "round" | "after">;
