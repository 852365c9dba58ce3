// A position as SVG.

import { LIMITS } from "../model/limits.js";
import { SIDES, opponent } from "../model/seats.js";
import { cellName, parseHalf } from "../model/tiles.js";
import { CELL, centreOf, drawCross, drawSquare } from "./artist.js";
import { svg } from "./dom.js";

/** @import { Preview, Side, View } from "../model/types.js" */
/** @import { Artist } from "./artist.js" */

/** @typedef {Record<Side, Pick<View[Side], "board" | "territory">> & Pick<View, "size"> & { last: Omit<Preview, "tile" | "encloses"> | null }} Board */

const MARGIN = 16;

export class Diagram {
  #size = "";
  #grid = svg("g");
  #pieces = svg("g");

  /**
   * @param {SVGElement} target
   * @param {Artist} artist
   */
  constructor(target, artist) {
    this.target = target;
    this.artist = artist;
    target.replaceChildren(this.#grid, this.#pieces);
  }

  /**
   * The last move is outlined, and the tiles that it captured are faint traces.
   * @param {Board} board
   */
  draw(board) {
    const { last } = board;
    const { artist } = this;
    if (this.#size !== board.size.join()) this.#drawGrid(board.size);
    const parts = SIDES.flatMap((side) =>
      board[side].territory.map((cell) => this.#drawTerritory(side, cell)),
    );
    for (const side of SIDES) {
      const earlier = board[side].board.filter((tile) => tile !== last?.move);
      parts.push(...earlier.map((tile) => artist.tile(side, tile)));
    }
    if (last && last.move !== "pass") {
      for (const tile of last.captures) {
        parts.push(
          svg("g", { class: "taken" }, artist.tile(opponent(last.player), tile)),
          drawCross(tile),
        );
      }
      const tile = artist.tile(last.player, last.move);
      parts.push(svg("g", { class: "newest" }, tile, artist.outline(last.move, "last")));
    }
    this.#pieces.replaceChildren(...parts);
  }

  /**
   * @param {Side} side
   * @param {string} name
   */
  #drawTerritory(side, name) {
    const cell = parseHalf(name);
    const { x, y } = centreOf(cell);
    const path = `M${x} ${y}${this.artist.art.claims[side]}`;
    const claim = svg("path", { class: `claim ${side}`, d: path });
    return svg("g", {}, drawSquare(cell, `cell ${side}`), claim);
  }

  /** @param {[number, number]} size */
  #drawGrid(size) {
    const [columns, rows] = size;
    const frame = {
      x: -MARGIN,
      y: -rows * CELL - MARGIN,
      width: columns * CELL + 2 * MARGIN,
      height: rows * CELL + 2 * MARGIN,
    };
    const parts = [svg("rect", { class: "frame", ...frame, rx: 8 })];
    for (let y = 0; y < rows; y++) {
      const baseline = centreOf({ x: 0, y }).y + 4;
      parts.push(svg("text", { class: "label", x: -MARGIN / 2, y: baseline }, `${y + 1}`));
      for (let x = 0; x < columns; x++) {
        const square = drawSquare({ x, y }, "cell");
        square.dataset.cell = cellName({ x, y });
        parts.push(square);
      }
    }
    for (let x = 0; x < columns; x++) {
      parts.push(
        svg("text", { class: "label", x: centreOf({ x, y: 0 }).x, y: 11.5 }, LIMITS.columns[x]),
      );
    }
    this.#size = size.join();
    this.#grid.replaceChildren(...parts);
    this.target.setAttribute("viewBox", Object.values(frame).join(" "));
  }
}
