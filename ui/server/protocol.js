// The types of docs/protocol.md. Import them with `@import`: this module is never loaded.
// `python -m scripts.browser_types` writes this file from the server's own types.

/** @typedef {Record<string, boolean | number | string>} House */

/** @typedef {"playing" | "won" | "lost" | "gave_up" | "timed_out"} BoardState */

/**
 * @typedef {object} Way
 * @property {boolean} hosted
 * @property {boolean} rated
 * @property {boolean} free_chat
 */

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {number} colour
 * @property {boolean} seated
 * @property {boolean} waiting
 * @property {string | null} bot
 * @property {number} wins
 * @property {number} points
 */

/**
 * @typedef {object} Settings
 * @property {string} game
 * @property {House} house
 * @property {"solo" | "race" | "together"} mode
 * @property {number | null} time_limit
 * @property {string} deals
 */

/**
 * @typedef {object} Rules
 * @property {string} game
 * @property {string} name
 * @property {number | null} passes
 * @property {boolean} open_stock
 * @property {boolean} covered_partner
 * @property {boolean} clear_all
 * @property {number} draw
 * @property {boolean} face_down
 * @property {number} wastes
 * @property {boolean} shows_points
 * @property {House} house
 */

/**
 * @typedef {object} Slot
 * @property {"pyramid" | "reserve" | "column"} area
 * @property {number} row
 * @property {number} column
 * @property {number} x
 * @property {number[]} covered_by
 */

/**
 * @typedef {object} Row
 * @property {number[]} places
 * @property {number} points
 */

/**
 * @typedef {object} Turn
 * @property {string} member
 * @property {number} until
 * @property {boolean} covered
 */

/**
 * @typedef {object} LastMove
 * @property {string} member
 * @property {string} move
 * @property {boolean} covered
 */

/**
 * @typedef {object} BoardView
 * @property {string | null} last
 * @property {(string | null)[]} cards
 * @property {number[]} gone
 * @property {number[]} stock
 * @property {number[]} waste
 * @property {number[][]} wastes
 * @property {number} pass
 * @property {number} score
 * @property {number} points
 * @property {number} moves
 * @property {BoardState} state
 * @property {boolean} stuck
 * @property {number} ms
 * @property {string[]} [history]
 * @property {string[]} [future]
 * @property {Turn | null} [turn]
 * @property {Record<string, number>} [takes]
 * @property {LastMove | null} [last_move]
 */

/**
 * @typedef {object} Progress
 * @property {string} member
 * @property {number} score
 * @property {number[]} gone
 * @property {BoardState} state
 */

/**
 * @typedef {object} Standing
 * @property {string} member
 * @property {string} name
 * @property {number} place
 * @property {number} score
 * @property {number} ms
 * @property {BoardState} state
 * @property {number} takes
 * @property {boolean} removed
 * @property {boolean} cut_short
 * @property {boolean} too_quick
 * @property {boolean} assisted
 */

/**
 * @typedef {object} RecapBoard
 * @property {string | null} member
 * @property {string[]} moves
 * @property {number[]} times
 * @property {number[]} scores
 */

/**
 * @typedef {object} Recap
 * @property {(string | null)[]} cards
 * @property {Standing[]} standings
 * @property {RecapBoard[]} boards
 */

/**
 * @typedef {object} Round
 * @property {Rules} rules
 * @property {Slot[]} layout
 * @property {Row[]} rows
 * @property {number} goal
 * @property {number} number
 * @property {"solo" | "race" | "together"} mode
 * @property {"countdown" | "playing" | "ended"} phase
 * @property {number} starts_at
 * @property {number | null} ends_at
 * @property {number | string | null} deal
 * @property {boolean} ranked
 * @property {string | null} daily
 * @property {number | null} secret_until
 * @property {(string | null)[]} cards
 * @property {string[]} players
 * @property {BoardView | null} board
 * @property {Progress[]} progress
 * @property {Recap | null} recap
 */

/**
 * @typedef {object} Programme
 * @property {number} rounds
 * @property {boolean} over
 * @property {boolean} chat
 * @property {string | null} host_key
 */

/**
 * @typedef {object} View
 * @property {"solo" | "friends" | "match" | "challenge" | "event"} kind
 * @property {Way} way
 * @property {string | null} you
 * @property {Member[]} members
 * @property {string | null} host
 * @property {boolean} locked
 * @property {Settings} settings
 * @property {Round | null} round
 * @property {number | null} deals_at
 * @property {string[]} rematch
 * @property {Programme | null} event
 * @property {"view"} type
 * @property {string} code
 * @property {number} now
 */

/**
 * @typedef {object} BoardMessage
 * @property {"board"} type
 * @property {BoardView} board
 */

/**
 * @typedef {object} ProgressMessage
 * @property {"progress"} type
 * @property {Progress} progress
 */

/**
 * @typedef {object} Place
 * @property {string} member
 * @property {string} name
 * @property {number} place
 * @property {number} score
 * @property {number} ms
 * @property {boolean} [away]
 * @property {boolean} [gone]
 */

/**
 * @typedef {object} Removed
 * @property {string} member
 * @property {string} name
 */

/**
 * @typedef {object} PlacesMessage
 * @property {"places"} type
 * @property {number} players
 * @property {number} playing
 * @property {Place[]} leaders
 * @property {Place[]} near
 * @property {Removed[]} [removed]
 */

/**
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {number} at
 * @property {"said" | "joined" | "left" | "removed" | "host" | "result"} kind
 * @property {string | null} member
 * @property {string | null} name
 * @property {string} text
 * @property {string | null} key
 * @property {Record<string, number>} values
 */

/**
 * @typedef {object} ChatMessage
 * @property {"chat"} type
 * @property {boolean} history
 * @property {ChatLine[]} lines
 */

/**
 * @typedef {object} PresenceMessage
 * @property {"presence"} type
 * @property {string[]} here
 */

/**
 * @typedef {object} SelectionMessage
 * @property {"selection"} type
 * @property {string} member
 * @property {number | null} place
 */

/**
 * @typedef {object} NoticeMessage
 * @property {"notice"} type
 */

/**
 * @typedef {object} ClosedMessage
 * @property {"closed"} type
 * @property {string} code
 * @property {string} reason
 */

/**
 * @typedef {object} AckMessage
 * @property {"ack"} type
 * @property {string} id
 */

/**
 * @typedef {object} RefusedMessage
 * @property {"refused"} type
 * @property {string | null} id
 * @property {string} code
 * @property {string} reason
 * @property {number} [retry_in]
 */

/**
 * @typedef {object} PongMessage
 * @property {"pong"} type
 * @property {number} now
 */

/**
 * @typedef {object} NotReady
 * @property {false} ready
 */

/**
 * @typedef {object} GameStored
 * @property {"stored"} outcome
 * @property {number} version
 * @property {string | null} last
 */

/**
 * @typedef {object} GameBehind
 * @property {"behind"} outcome
 */

/**
 * @typedef {object} GameDiverged
 * @property {"diverged"} outcome
 * @property {string} code
 */

/**
 * @typedef {object} GameRefused
 * @property {"refused"} outcome
 * @property {"bad_settings" | "busy" | "countdown" | "forbidden" | "game_over" | "illegal" | "locked" | "malformed" | "no_deal" | "no_players" | "no_round" | "no_such_member" | "not_allowed" | "not_found" | "not_host" | "not_member" | "not_over" | "not_playing" | "not_your_turn" | "ranked" | "removed" | "round_too_long" | "signed_out" | "stale" | "table_crowded" | "table_full" | "taken" | "time_up" | "too_large" | "too_many" | "unavailable" | "unconfirmed" | "wrong_code" | "wrong_password"} code
 * @property {string} reason
 */

/**
 * @typedef {object} UploadAnswers
 * @property {(GameStored | GameBehind | GameDiverged | GameRefused)[]} games
 */

/**
 * @typedef {object} GameHead
 * @property {string} code
 * @property {number} version
 */

/**
 * @typedef {object} BestRun
 * @property {string} game
 * @property {House} house
 * @property {number} points
 */

/**
 * @typedef {object} Records
 * @property {Record<string, number>} stars
 * @property {BestRun[]} best_runs
 * @property {Record<string, number>} solutions
 */

/**
 * @typedef {object} LogsAnswer
 * @property {string} owner
 * @property {boolean} guest_stays
 * @property {GameHead[]} games
 * @property {Records} records
 */

/**
 * @typedef {object} Goal
 * @property {"boards" | "points" | "rank" | "moves"} kind
 * @property {number} need
 * @property {string | null} rank
 */

/**
 * @typedef {object} RunTerms
 * @property {number | string | null} level
 * @property {number[]} deals
 * @property {number} allowance
 * @property {Goal | null} goal
 * @property {number | null} par
 */

/**
 * @typedef {object} LogAction
 * @property {string} id
 * @property {"move" | "undo" | "redo" | "restart" | "give_up" | "next_board" | "end_run" | "help" | "solution" | "pause" | "resume" | "set_aside"} type
 * @property {number} ms
 * @property {number} at
 * @property {string} [move]
 * @property {number} [steps]
 * @property {number} [deal]
 */

/**
 * @typedef {object} GameLog
 * @property {string} code
 * @property {number} version
 * @property {string} game
 * @property {House} house
 * @property {number | string} deal
 * @property {string | null} daily
 * @property {RunTerms | null} run
 * @property {number} score
 * @property {number} goal
 * @property {boolean} over
 * @property {LogAction[]} log
 */

/**
 * @typedef {object} LogAnswer
 * @property {string} owner
 * @property {number} now
 * @property {GameLog} game
 */

/**
 * @typedef {object} GuestAnswer
 * @property {string[]} games
 * @property {Record<string, number>} stars
 * @property {number} races
 * @property {number} tables
 * @property {boolean} is_named
 */

/**
 * @typedef {object} DealAnswer
 * @property {number} deal
 * @property {boolean} winnable
 */

/**
 * @typedef {object} PlayedDealsAnswer
 * @property {number[]} deals
 */

/**
 * @typedef {object} Level
 * @property {number | string} id
 * @property {number} [chapter]
 * @property {string} game
 * @property {House} house
 * @property {number[]} deals
 * @property {number} allowance
 * @property {Goal} goal
 * @property {number} par
 * @property {string[][]} proof
 */

/**
 * @typedef {object} JourneyAnswer
 * @property {Level[]} levels
 */

/**
 * @typedef {object} DailyChallengeAnswer
 * @property {true} ready
 * @property {Level} level
 */

/**
 * @typedef {object} HintAnswer
 * @property {true} ready
 * @property {string | null} move
 * @property {string} reason
 */

/**
 * @typedef {object} OutlookAnswer
 * @property {true} ready
 * @property {"winnable" | "no_longer_winnable" | "never_winnable" | "unknown"} state
 * @property {string | null} reason
 * @property {number | null} undo
 * @property {string[] | null} moves
 */

/**
 * @typedef {object} TurningPoint
 * @property {number} index
 * @property {boolean} mistake
 * @property {string} explanation
 */

/**
 * @typedef {object} ReviewAnswer
 * @property {Rules} rules
 * @property {Slot[]} layout
 * @property {Row[]} rows
 * @property {number} goal
 * @property {true} ready
 * @property {string[]} cards
 * @property {string[]} moves
 * @property {number} score
 * @property {"winnable" | "unwinnable" | "unknown"} verdict
 * @property {string | null} reason
 * @property {number} best_score
 * @property {string[]} best_moves
 * @property {boolean} still_winnable
 * @property {TurningPoint | null} turning_point
 */

/**
 * @typedef {object} AccuracyAnswer
 * @property {true} ready
 * @property {number | null} accuracy
 * @property {number[]} costs
 */

/**
 * @typedef {(
 *   | View
 *   | BoardMessage
 *   | ProgressMessage
 *   | PlacesMessage
 *   | ChatMessage
 *   | PresenceMessage
 *   | SelectionMessage
 *   | NoticeMessage
 *   | ClosedMessage
 *   | AckMessage
 *   | RefusedMessage
 *   | PongMessage
 * )} ServerMessage
 */

/**
 * @typedef {(
 *   | {type: "ping"}
 *   | {type: "select", place: number | null}
 *   | {type: "start", id: string, round: number}
 *   | {id: string, type: "move" | "give_up" | "undo" | "redo" | "restart", round: number, after: string | null, ms?: number | null, move?: string, steps?: number}
 *   | {id: string, type: "pause", ms: number}
 *   | {id: string, type: "resume" | "leave" | "rematch" | "hold"}
 *   | {id: string, type: "sit" | "watch", name: string}
 *   | {id: string, type: "say", text: string}
 *   | {id: string, type: "phrase", key: "hello" | "good_luck" | "well_played" | "so_close" | "thanks" | "bye"}
 *   | {id: string, type: "set_up", game: string, house?: Record<string, boolean | number | string | null>, mode: "race" | "together", time_limit: number | null, deals?: "any" | "winnable" | "easy" | "medium" | "hard"}
 *   | {id: string, type: "add_bot", level?: "casual" | "steady" | "expert"}
 *   | {id: string, type: "remove" | "let_back" | "make_host", member: string}
 *   | {id: string, type: "lock", locked: boolean}
 *   | {id: string, type: "end_round", round: number}
 *   | {id: string, type: "plan", game: string, house?: Record<string, boolean | number | string | null>, time_limit: number, rounds: number}
 *   | {id: string, type: "rename", member: string, name: string}
 *   | {id: string, type: "allow_chat", allowed: boolean}
 * )} ClientMessage
 */

/**
 * @typedef {(
 *   | GameStored
 *   | GameBehind
 *   | GameDiverged
 *   | GameRefused
 * )} UploadAnswer
 */

/** @typedef {AckMessage | RefusedMessage} Answer */

/** @typedef {Extract<ClientMessage, {id: string}>} Command */

/** @typedef {Exclude<ClientMessage, Command>} Signal Neither stored nor acknowledged. */

/**
 * @template Each
 * @typedef {Each extends unknown ? Omit<Each, "id"> : never} WithoutId
 */

/**
 * @template {Command["type"]} Type
 * @typedef {Command & {type: Type}} Sent
 */

/** @typedef {WithoutId<Command>} NewCommand */

/** @typedef {Omit<Extract<Command, {after: unknown}>, "id" | "round" | "after">} BoardAction */

export {};
