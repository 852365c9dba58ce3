// Threats, plans and ownership on the board.

import { cellsOf, parseHalf } from "../model/tiles.js";
import { CELL, centreOf, drawSquare } from "./artist.js";
import { svg } from "./dom.js";

/** @import { Side, Threats, View } from "../model/types.js" */
/** @import { Artist } from "./artist.js" */

/** The share of its cell that the square of a sure holder covers. */
const SURE_HOLDER = 0.3;

/**
 * A player's largest threat, or if it has none the cells that its best plan needs.
 * @type {(of: Threats, artist: Artist) => SVGElement[]}
 */
export function drawThreat({ player, threats: [threat], plans: [plan] }, artist) {
  if (threat) {
    return [
      ...threat.encloses.map((cell) => drawSquare(parseHalf(cell), `at-stake ${player}`)),
      svg("g", { class: "faint" }, artist.tile(player, threat.move)),
      artist.outline(threat.move, `threat ${player}`),
    ];
  }
  return (plan?.needs ?? []).map((cell) => drawSquare(parseHalf(cell), `needed ${player}`));
}

/**
 * A tile that stays gets no square, which would hide its track.
 * @type {(ownership: Record<string, number>, turn: Side, view: View) => SVGElement[]}
 */
export function drawOwnership(ownership, turn, view) {
  return Object.entries(ownership).flatMap(([cell, share]) => {
    const side = share > 0 === (turn === "rail") ? "rail" : "road";
    if (share === 0 || view[side].board.flatMap(cellsOf).includes(cell)) return [];
    const { x, y } = centreOf(parseHalf(cell));
    const width = CELL * Math.sqrt(SURE_HOLDER * Math.abs(share));
    const box = { x: x - width / 2, y: y - width / 2, width, height: width };
    return svg("rect", { class: `holder ${side}`, ...box });
  });
}
