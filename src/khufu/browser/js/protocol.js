// The types of docs/protocol.md. Import them with `@import`: this module is never loaded.

/**
 * @typedef {Record<string, number | string | boolean>} House
 *
 * @typedef {object} Rules
 * @property {string} game
 * @property {string} name
 * @property {number | null} passes
 * @property {boolean} open_stock
 * @property {boolean} covered_partner
 * @property {boolean} clear_all
 * @property {House} house
 *
 * @typedef {object} Slot
 * @property {"pyramid" | "reserve" | "column"} area
 * @property {number} row
 * @property {number} column
 * @property {number[]} covered_by
 *
 * @typedef {"playing" | "won" | "lost" | "gave_up" | "timed_out"} BoardState
 *
 * @typedef {object} BoardView
 * @property {string | null} last
 * @property {string[]} cards
 * @property {number[]} gone
 * @property {number[]} stock
 * @property {number[]} waste
 * @property {number} pass
 * @property {number} score
 * @property {number} moves
 * @property {BoardState} state
 * @property {boolean} stuck
 * @property {number} ms
 * @property {string[]} [history]
 * @property {string[]} [future]
 * @property {{member: string, until: number, covered: boolean} | null} [turn]
 * @property {Record<string, number>} [takes]
 * @property {{member: string, move: string, covered: boolean} | null} [last_move]
 *
 * @typedef {{member: string, score: number, gone: number[], state: BoardState}} Progress
 *
 * @typedef {object} Standing
 * @property {string} member
 * @property {string} name
 * @property {number} place
 * @property {number} score
 * @property {number} ms
 * @property {BoardState} state
 * @property {number} takes
 *
 * @typedef {{member: string | null, moves: string[], times: number[], scores: number[]}} RecapBoard
 * @typedef {{cards: string[], standings: Standing[], boards: RecapBoard[]}} Recap
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {"solo" | "race" | "together"} mode
 * @property {"countdown" | "playing" | "ended"} phase
 * @property {number} starts_at
 * @property {number | null} ends_at
 * @property {Rules} rules
 * @property {Slot[]} layout
 * @property {number} goal
 * @property {number | string | null} deal
 * @property {boolean} ranked
 * @property {string | null} daily
 * @property {string[]} cards
 * @property {string[]} players
 * @property {BoardView | null} board
 * @property {Progress[]} progress
 * @property {Recap | null} recap
 *
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {number} colour
 * @property {boolean} seated
 * @property {boolean} waiting
 * @property {string | null} bot
 * @property {number} wins
 * @property {number} points
 *
 * @typedef {object} Settings
 * @property {string} game
 * @property {House} house
 * @property {"race" | "together"} mode
 * @property {number | null} time_limit
 * @property {string} deals
 *
 * @typedef {object} View
 * @property {string} code
 * @property {number} now
 * @property {"solo" | "friends"} kind
 * @property {string | null} you
 * @property {Member[]} members
 * @property {string | null} host
 * @property {boolean} locked
 * @property {Settings} settings
 * @property {Round | null} round
 *
 * @typedef {object} ChatLine
 * @property {number} id
 * @property {number} at
 * @property {"said" | "joined" | "left" | "removed" | "host" | "result"} kind
 * @property {string | null} member
 * @property {string | null} name
 * @property {string} text
 *
 * @typedef {{type: string, [field: string]: any}} Message
 * @typedef {Message & {id: string}} Command
 * @typedef {{type: "ack", id: string} | {type: "refused", id: string, code: string, reason: string}} Answer
 */

export {};
