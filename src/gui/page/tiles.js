// The notation of tiles and moves, and how a tile is drawn.

import { svg } from "./dom.js";

/** @import { Side } from "./api.js" */
/** @typedef {{ x: number, y: number }} Cell Counted from 0 at the bottom left. */
/** @typedef {Cell & { points: string }} Half `points` holds some of the letters nesw. */
/** @typedef {[Half, Half]} Tile The left or lower half first. */

/** The side of a cell, as board.css assumes it. */
export const CELL = 40;
export const COLUMNS = "abcdefghjk";
const DIRECTIONS = "nesw";
/** @type {Record<string, Cell>} */
const STEPS = { n: { x: 0, y: 1 }, e: { x: 1, y: 0 }, s: { x: 0, y: -1 }, w: { x: -1, y: 0 } };

/** @type {(cell: Cell) => string} */
export const cellName = ({ x, y }) => `${COLUMNS[x]}${y + 1}`;

/** @type {(text: string) => Half} */
export const parseHalf = (text) => ({
  x: COLUMNS.indexOf(text[0]),
  y: parseInt(text.slice(1), 10) - 1,
  points: text.replace(/^.\d+/, ""),
});

/** @type {(move: string) => Tile} */
export function parseTile(move) {
  const [first, second] = move.split("-");
  return [parseHalf(first), parseHalf(second)];
}

/** @type {(tile: Tile) => string} */
export const moveText = (tile) => tile.map((half) => cellName(half) + half.points).join("-");

/** @type {(tile: Tile, anchor: Cell) => Tile} */
export const movedTo = ([first, second], { x, y }) => [
  { ...first, x, y },
  { ...second, x: x + second.x - first.x, y: y + second.y - first.y },
];

/**
 * A tile from a hand, such as "236", on a1 after some clockwise quarter turns.
 * @type {(name: string, turns: number) => Tile}
 */
export function turned(name, turns) {
  /** @type {(digits: Record<string, string>) => string} */
  const points = (digits) => {
    const flat = [...name].map((digit) => digits[digit]);
    return [...DIRECTIONS].filter((_, index) => flat.includes(DIRECTIONS[(index + 4 - turns) % 4])).join("");
  };
  const [left, right] = [points({ 1: "n", 5: "s", 6: "w" }), points({ 2: "n", 3: "e", 4: "s" })];
  const [first, second] = turns === 0 || turns === 3 ? [left, right] : [right, left];
  return [
    { x: 0, y: 0, points: first },
    { x: 1 - (turns % 2), y: turns % 2, points: second },
  ];
}

/** The centre of a cell. The board lies above the origin, so that no height is needed. */
export const centre = (/** @type {Cell} */ { x, y }) => ({ x: (x + 0.5) * CELL, y: -(y + 0.5) * CELL });

/** @type {(side: Side, tile: Tile, outlined?: boolean) => SVGElement} */
export function drawTile(side, tile, outlined = false) {
  const [from, to] = tile.map(centre);
  const middle = `M${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
  const tracks = tile.flatMap((half) => {
    const { x, y } = centre(half);
    const ends = [...half.points].map((point) => `l${(STEPS[point].x * CELL) / 2} ${(-STEPS[point].y * CELL) / 2}`);
    return ["", ...ends].map((end) => `${middle}L${x} ${y}${end}`);
  });
  const box = {
    x: from.x - CELL / 2 + 1,
    y: to.y - CELL / 2 + 1,
    width: to.x - from.x + CELL - 2,
    height: from.y - to.y + CELL - 2,
    rx: 5,
  };
  return svg(
    "g",
    { class: `tile ${side}` },
    svg("rect", { class: "face", ...box }),
    ...["bed", "edge", "way", "marking"].map((layer) => svg("path", { class: layer, d: tracks.join("") })),
    ...(outlined ? [svg("rect", { class: "last", ...box })] : []),
  );
}

/** @type {(side: Side, name: string) => SVGElement} */
export const drawLooseTile = (side, name) =>
  svg("svg", { viewBox: `0 ${-CELL} ${2 * CELL} ${CELL}` }, drawTile(side, turned(name, 0)));
