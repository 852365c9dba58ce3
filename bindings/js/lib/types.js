// What the classes take and give. The keys of results are those of the protocol's JSON.

/** @typedef {"rail" | "road"} Player */

/**
 * The program's flags of the same names.
 * @typedef {object} BotOptions
 * @property {number} [level] From 1 to 9.
 * @property {number} [elo] From 0 to 2426.
 * @property {number} [playouts] A fixed effort for each move.
 * @property {number} [movetime] Milliseconds for each move.
 * @property {number} [memory] The search's limit in MiB.
 * @property {Uint8Array | ArrayBuffer} [weights] A weights file.
 * @property {number | bigint} [seed]
 */

/**
 * They replace the bot's own for one call.
 * @typedef {object} Limits
 * @property {number} [playouts]
 * @property {number} [movetime] Milliseconds; `Infinity` lasts until `stop`, or until nothing is left to search.
 */

/**
 * @typedef {object} Progress
 * @property {(analysis: Analysis) => void} [onProgress] Called about ten times a second.
 */

/**
 * @typedef {object} Preview
 * @property {Player} player
 * @property {string} move
 * @property {string | null} tile
 * @property {string[]} captures The opposing tiles that would leave the board.
 * @property {string[]} encloses The cells that the territory would gain.
 */

/**
 * @typedef {object} Evaluation
 * @property {number} winrate The expected share of the game, from 0 to 1.
 * @property {number} margin The expected final lead.
 * @property {boolean} proved Whether both are exact.
 */

/** @typedef {Evaluation & { move: string, visits: number, prior: number, pv: string[] }} MoveAnalysis */
/** @typedef {Evaluation & { player: Player, moves: MoveAnalysis[], playouts: number }} Analysis */

/** @typedef {{ percent: number, margin: number }} Chances */
/** @typedef {{ played: string, actual: Chances, better: string, best: Chances }} Remark */

/**
 * @typedef {object} Performance
 * @property {number} moves
 * @property {number} accuracy From 0 to 100.
 * @property {number} points_lost
 * @property {number} inaccuracies
 * @property {number} mistakes
 * @property {number} blunders
 */

/**
 * @typedef {object} Review
 * @property {Performance} rail
 * @property {Performance} road
 * @property {(Remark & { move_number: number, player: Player })[]} marked
 * @property {string} sgf The record with those marks.
 */

/**
 * The start of a record or one of its moves.
 * @typedef {object} TreeNode
 * @property {number | null} parent An index into the tree.
 * @property {Player | null} side
 * @property {string | null} move
 * @property {Player} turn
 * @property {string | null} start A position string, for the start and for first moves.
 * @property {string} comment
 * @property {string} result
 * @property {string | null} mark Such as `?` or `!!`.
 * @property {Remark | null} remark
 * @property {string[]} better_line
 */

export {};
