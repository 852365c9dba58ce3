// The tile in a person's fingers: picking, turning, moving and placing it.

import * as api from "./api.js";
import { drawCross, drawSquare, tilesLost } from "./board.js";
import { svg } from "./dom.js";
import { cellName, centre, drawTile, movedTo, moveText, parseHalf, parseTile, turned } from "./tiles.js";

/** @import { Line, View } from "./api.js" */
/** @import { Cell, Tile } from "./tiles.js" */
/** @typedef {{ name: string, turns: number, tile: Tile }} Fit A legal move, as a tile of the hand and its turns. */

/** @type {(tile: Tile) => string} */
const shapeOf = (tile) => moveText(movedTo(tile, { x: 0, y: 0 }));

/** The state of one person's turn. */
export class Placing {
  /** @type {number | null} An index into the hand. */
  picked = null;
  turns = 0;
  /** @type {Cell | null} Where the tile's left or lower half hovers. */
  anchor = null;
  /** @type {{ move: string, after?: View, refusal?: string } | null} What the engine said of a move. */
  preview = null;

  /**
   * @param {View} view
   * @param {Line} line
   * @param {() => void} changed
   */
  constructor(view, line, changed) {
    this.view = view;
    this.line = line;
    this.changed = changed;
    this.hand = view[view.turn].hand;
    this.legal = new Set(view.legal);
    const shapes = new Map(this.hand.flatMap((name) => [3, 2, 1, 0].map((turns) => [shapeOf(turned(name, turns)), { name, turns }])));
    /** @type {Fit[]} */
    this.fits = view.legal.map(parseTile).flatMap((tile) => {
      const shape = shapes.get(shapeOf(tile));
      return shape ? [{ ...shape, tile }] : [];
    });
  }

  get name() {
    return this.picked === null ? null : this.hand[this.picked];
  }

  get tile() {
    return this.name && this.anchor ? movedTo(turned(this.name, this.turns), this.anchor) : null;
  }

  get move() {
    return this.tile && moveText(this.tile);
  }

  get isLegal() {
    return this.legal.has(this.move ?? "");
  }

  /** @type {(name: string | null) => Fit[]} */
  fitsOf = (name) => this.fits.filter((fit) => fit.name === name);

  /** Picks a tile, turned so that it fits somewhere; picking it again turns it. */
  pick(/** @type {number} */ index) {
    if (index === this.picked) return this.turn();
    this.picked = index;
    const fits = this.fitsOf(this.name);
    this.turns = (fits.find((fit) => fit.turns === 0) ?? fits[0])?.turns ?? 0;
    this.#settle(this.anchor);
  }

  pickNext(/** @type {1 | -1} */ step) {
    const index = this.picked === null ? 0 : (this.picked + step + this.hand.length) % this.hand.length;
    this.pick(index);
    if (!this.isLegal) this.nextFit();
  }

  turn() {
    this.turns = (this.turns + 1) % 4;
    this.#settle(this.anchor);
  }

  /** Takes up the tile of a legal move, and holds it in place. */
  take(/** @type {string} */ move) {
    const fit = this.fits.find(({ tile }) => moveText(tile) === move);
    if (!fit) return;
    if (fit.name !== this.name) this.picked = this.hand.indexOf(fit.name);
    this.turns = fit.turns;
    this.#settle(fit.tile[0]);
  }

  nextFit() {
    const moves = (this.name ? this.fitsOf(this.name) : this.fits).map(({ tile }) => moveText(tile));
    if (moves.length > 0) this.take(moves[(moves.indexOf(this.move ?? "") + 1) % moves.length]);
  }

  nudge(/** @type {Cell} */ step) {
    if (!this.anchor || !this.name) return this.nextFit();
    this.#settle({ x: this.anchor.x + step.x, y: this.anchor.y + step.y });
  }

  /** Holds the tile over a point, given in cells. Of the two ways to cover that cell, a legal one wins. */
  pointAt(/** @type {Cell} */ point) {
    if (!this.name) return;
    const shape = turned(this.name, this.turns);
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const anchors = [cell, { x: cell.x - shape[1].x, y: cell.y - shape[1].y }];
    if ((shape[1].x ? point.x : point.y) % 1 < 0.5) anchors.reverse();
    const anchor = anchors.find((each) => this.legal.has(moveText(movedTo(shape, each)))) ?? anchors[0];
    if (anchor.x !== this.anchor?.x || anchor.y !== this.anchor.y) this.#settle(anchor);
  }

  covers(/** @type {Cell} */ point) {
    return this.tile?.some(({ x, y }) => x === Math.floor(point.x) && y === Math.floor(point.y)) ?? false;
  }

  /** Keeps the tile on the board, and asks the engine what it would do there. */
  async #settle(/** @type {Cell | null} */ anchor) {
    const [width, height] = this.view.size;
    const clamp = (/** @type {number} */ value, /** @type {number} */ most) => Math.max(0, Math.min(value, most));
    const upright = this.turns % 2;
    this.anchor = anchor && { x: clamp(anchor.x, width - 2 + upright), y: clamp(anchor.y, height - 1 - upright) };
    const move = this.move;
    if (move !== this.preview?.move) this.preview = null;
    this.changed();
    if (!move || this.preview) return;
    const answer = await api.view({ ...this.line, moves: [...this.line.moves, move] }).then(
      (after) => ({ after }),
      (error) => ({ refusal: api.reasonOf(error).replace(/^illegal move: /, "") }),
    );
    if (move !== this.move) return;
    this.preview = { move, ...answer };
    this.changed();
  }

  /** The cells and the tiles that the move in hand would win. */
  get gains() {
    const { view } = this;
    const after = this.preview?.after ?? view;
    return {
      cells: after[view.turn].territory.filter((cell) => !view[view.turn].territory.includes(cell)),
      tiles: tilesLost(view, after, api.opponent(view.turn)),
    };
  }

  /** The dots where the tile fits (hollow if it must be turned first), its gains, and the tile itself. */
  draw() {
    const lying = this.name && shapeOf(turned(this.name, this.turns));
    /** @type {Map<string, boolean>} */
    const dots = new Map();
    for (const { tile } of this.fitsOf(this.name)) {
      for (const name of tile.map(cellName)) dots.set(name, dots.get(name) || shapeOf(tile) === lying);
    }
    const { tile, gains } = this;
    return [
      ...[...dots].map(([name, asItLies]) => {
        const { x, y } = centre(parseHalf(name));
        return svg("circle", { class: asItLies ? "fit" : "fit turned", cx: x, cy: y, r: 4 });
      }),
      ...gains.cells.map((cell) => drawSquare(parseHalf(cell), "gain")),
      ...gains.tiles.map(drawCross),
      ...(tile ? [svg("g", { class: this.isLegal ? "ghost" : "ghost refused" }, drawTile(this.view.turn, tile, true))] : []),
    ];
  }
}
