// Drawing the board.

import { SIDES } from "./api.js";
import { svg } from "./dom.js";
import { CELL, COLUMNS, cellName, centre, drawTile, parseHalf, parseTile } from "./tiles.js";

/** @import { Side } from "./api.js" */
/** @import { Cell } from "./tiles.js" */
/** @typedef {{ size: [number, number] } & Record<Side, { tiles: string[], territory: string[] }>} Board */

const MARGIN = 16;
/** A grid or a ring, so that a territory's owner shows without colour. */
const CLAIMS = { rail: "m-5 -2h10m-10 4h10m-7.5 -6.5v9m5 -9v9", road: "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0" };

/** @type {(cell: Cell, kind: string) => SVGElement} */
export const drawSquare = (cell, kind) =>
  svg("rect", { class: kind, x: cell.x * CELL, y: -(cell.y + 1) * CELL, width: CELL, height: CELL });

/** @type {(move: string) => SVGElement} */
export function drawCross(move) {
  const [from, to] = parseTile(move).map(centre);
  return svg("path", { class: "cross", d: `M${(from.x + to.x) / 2 - 9} ${(from.y + to.y) / 2 - 9}l18 18m0 -18l-18 18` });
}

/** @type {(before: Board, after: Board, side: Side) => string[]} */
export const tilesLost = (before, after, side) => before[side].tiles.filter((tile) => !after[side].tiles.includes(tile));

/**
 * Draws a board, with the last move outlined and the tiles that it captured as faint traces.
 * @type {(target: SVGElement, board: Board, before: Board, last?: string) => void}
 */
export function drawBoard(target, board, before, last) {
  const [width, height] = board.size;
  const frame = { x: -MARGIN, y: -height * CELL - MARGIN, width: width * CELL + 2 * MARGIN, height: height * CELL + 2 * MARGIN };
  const parts = [svg("rect", { class: "frame", ...frame, rx: 8 })];
  for (let y = 0; y < height; y++) {
    parts.push(svg("text", { class: "label", x: -MARGIN / 2, y: centre({ x: 0, y }).y + 4 }, `${y + 1}`));
    for (let x = 0; x < width; x++) {
      const name = cellName({ x, y });
      const square = drawSquare({ x, y }, `cell ${SIDES.find((side) => board[side].territory.includes(name)) ?? ""}`);
      square.dataset.cell = name;
      parts.push(square);
      if (y === 0) parts.push(svg("text", { class: "label", x: centre({ x, y }).x, y: 11.5 }, COLUMNS[x]));
    }
  }
  for (const side of SIDES) {
    for (const { x, y } of board[side].territory.map(parseHalf).map(centre)) {
      parts.push(svg("path", { class: `claim ${side}`, d: `M${x} ${y}${CLAIMS[side]}` }));
    }
  }
  const newest = [];
  for (const side of SIDES) {
    for (const tile of tilesLost(before, board, side)) {
      parts.push(svg("g", { class: "taken" }, drawTile(side, parseTile(tile))), drawCross(tile));
    }
    for (const tile of board[side].tiles) {
      if (tile === last) newest.push(drawTile(side, parseTile(tile), true));
      else parts.push(drawTile(side, parseTile(tile)));
    }
  }
  target.setAttribute("viewBox", Object.values(frame).join(" "));
  target.replaceChildren(...parts, svg("g", { class: "newest" }, ...newest));
}
