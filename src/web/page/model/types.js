// The shapes of the server's requests and replies. Only the type checker reads this file.

/** @typedef {"rail" | "road"} Side */

/**
 * A position string, and the moves from there.
 * @typedef {{ position: string, moves: string[] }} Line
 */

/**
 * @typedef {object} Holdings
 * @property {string[]} board
 * @property {string[]} territory
 * @property {string[]} hand
 * @property {string[]} lost
 * @property {number} penalty
 */

/**
 * The protocol's `state`, and the legal moves.
 * @typedef {object} View
 * @property {[number, number]} size
 * @property {Side | null} turn
 * @property {string} position
 * @property {boolean} must_pass
 * @property {string[]} legal
 * @property {{ player: Side, move: string, captures: string[] } | null} last
 * @property {Holdings} rail
 * @property {Holdings} road
 */

/** @typedef {{ captures: string[], encloses: string[], refusal?: string }} Preview */

/**
 * The protocol's `last_error`.
 * @typedef {object} Failure
 * @property {string} error
 * @property {string} kind
 * @property {string} [rule]
 * @property {string[]} [cells]
 * @property {Side} [player]
 * @property {string} [fault]
 * @property {number | null} [line]
 */

/** @typedef {{ main: number, increment: number }} TimeControl In seconds. */

/**
 * With the side whose moves were marked, if not both.
 * @typedef {Record<Side, { moves: number, accuracy: number }> & { side: Side | null }} Accuracies
 */

/**
 * @typedef {object} Rules
 * @property {[number, number]} size
 * @property {string} connect
 * @property {string} edges
 * @property {Record<Side, string[]>} tiles
 * @property {Record<Side, number>} [penalties] Rules that an earlier version remembered have none.
 */

/**
 * @typedef {object} Result
 * @property {Side | "draw"} winner
 * @property {"points" | "resignation" | "time" | "forfeit"} [by]
 * @property {number} [points]
 */

/**
 * @typedef {object} Summary
 * @property {Record<Side, string>} names
 * @property {string | null} date
 * @property {[number, number]} size
 * @property {number} moves
 * @property {Result | null} result
 * @property {string | null} [forfeit] A referee's reason.
 * @property {number} [games] In the file, of which this is the first.
 */

/** @typedef {{ percent: number, margin: number }} Chances */

/**
 * The start of a game, or a move.
 * @typedef {object} RecordNode
 * @property {number | null} parent
 * @property {Side | null} side
 * @property {string | null} move
 * @property {Side} turn Who moves next.
 * @property {string | null} start Given for the start and for first moves.
 * @property {string} comment
 * @property {Result | null} result
 * @property {string | null} mark Such as "?" or "!!".
 * @property {string[]} better_line
 * @property {{ best: Chances, actual: Chances } | null} remark
 */

/**
 * @typedef {object} GameRecord
 * @property {string} sgf
 * @property {Summary} summary
 * @property {Record<Side, string>} seats
 * @property {Rules} rules
 * @property {boolean} isSetUp Whether it starts from a position.
 * @property {number} openingLength The moves that the players were given.
 * @property {RecordNode[]} nodes
 * @property {(TimeControl & { left: (number | null)[] }) | null} clocks With what each move of the main line left.
 * @property {{ illegal: number, repeated: number, properties: Record<string, string> }} survey
 * @property {Accuracies | null} review Only right after one.
 */

/**
 * `origin` names this very text, and `facts` are hashes of all that it says.
 * @typedef {{ sgf: string, summary: Summary, origin: string, facts: number[] }} ImportedGame
 */
/** @typedef {ImportedGame | { failure: Failure }} Imported */

/** @typedef {{ name: string, seat: string }} Player */
/** @typedef {Record<Side, Player>} Players */

/** @typedef {{ winrate: number, margin: number, proved: boolean }} Evaluation */

/** @typedef {Evaluation & { move: string, pv: string[] }} MoveAnalysis */
/** @typedef {Evaluation & { moves: MoveAnalysis[] }} Analysis For the side to move. */

/**
 * @typedef {{ kind: "promote" | "delete" | "prune" | "reopen" }
 *   | { kind: "play", left: number | null }
 *   | { kind: "merge", sgf: string }
 *   | { kind: "comment", text: string }
 *   | { kind: "resign" | "outOfTime", side: Side }
 *   | { kind: "seat", players: Players }
 *   | { kind: "review", analyses: Analysis[], side: Side | null }} Edit
 */

/** @typedef {{ name: string, summary: Summary | null, games: number, failure: Failure | null }} ListedFile */

/** @typedef {{ home: number, own: number, spare: number | null }} Ports */

/**
 * @typedef {object} Art
 * @property {Record<string, string[]>} shapes For each tile its four turns, as moves on a1.
 * @property {Record<string, string>} pictures For each of those, SVG.
 * @property {Record<Side, string>} claims
 */

/**
 * @typedef {object} Setup
 * @property {string} launch Differs each time the server is started.
 * @property {Ports | null} ports Those of `railroad gui`.
 * @property {number} effort The share of the usual searches that the host can afford.
 * @property {number} highestElo
 * @property {string | null} guest
 * @property {{ name: string, isFolder: boolean } | null} files
 * @property {{ rules: Rules, first: string, seed: string | null } | null} defaults
 * @property {Rules} standard
 * @property {Art} art
 */

export {};
