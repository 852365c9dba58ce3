// The notation of cells and moves.

import { LIMITS } from "./limits.js";

/**
 * Counted from 0 at the bottom left.
 * @typedef {{ x: number, y: number }} Cell
 */

/**
 * `points` holds some of the letters nesw.
 * @typedef {Cell & { points: string }} Half
 */

/** @type {(cell: Cell) => string} */
export const cellName = ({ x, y }) => `${LIMITS.columns[x]}${y + 1}`;

/** @type {(text: string) => Half} */
export function parseHalf(text) {
  return {
    x: LIMITS.columns.indexOf(text[0]),
    y: parseInt(text.slice(1), 10) - 1,
    points: text.replace(/^.\d+/, ""),
  };
}

/**
 * The left or lower half, which is the anchor, comes first.
 * @type {(move: string) => Half[]}
 */
export const halvesOf = (move) => move.split("-").map(parseHalf);

/** @type {(move: string) => string[]} */
export const cellsOf = (move) => halvesOf(move).map(cellName);

/** @type {(move: string, anchor: Cell) => string} */
export function movedTo(move, anchor) {
  const halves = halvesOf(move);
  const right = anchor.x - halves[0].x;
  const up = anchor.y - halves[0].y;
  return halves.map(({ x, y, points }) => cellName({ x: x + right, y: y + up }) + points).join("-");
}

/**
 * The same tile, lying the same way, on a1.
 * @type {(move: string) => string}
 */
export function shapeOf(move) {
  // A position has up to 7,740 legal moves, which are too many to take apart.
  const isUpright = move[0] === move[move.indexOf("-") + 1];
  return move.replace(/^.\d+(.*)-.\d+/, isUpright ? "a1$1-a2" : "a1$1-b1");
}

/**
 * The moves at the start of a line that can be drawn together: those up to the first one that
 * needs a cell which is taken now, or by an earlier one.
 * @type {(line: string[], onBoard: string[]) => string[]}
 */
export function drawablePart(line, onBoard) {
  const taken = new Set(onBoard.flatMap(cellsOf));
  for (const [index, move] of line.entries()) {
    const cells = move === "pass" ? [] : cellsOf(move);
    if (cells.some((cell) => taken.has(cell))) return line.slice(0, index);
    for (const cell of cells) taken.add(cell);
  }
  return line;
}
