// The tile in a person's fingers: picking, turning and moving it.

import { cellName, cellsOf, halvesOf, movedTo, shapeOf } from "./tiles.js";

/** @import { Cell } from "./tiles.js" */
/** @import { Side, View } from "./types.js" */

/**
 * A place on the board, in cells and their fractions.
 * @typedef {{ x: number, y: number }} Point
 */

/** @type {(point: Point) => Cell} */
const cellAt = (point) => ({ x: Math.floor(point.x), y: Math.floor(point.y) });

/** @type {(value: number, most: number) => number} */
const clamp = (value, most) => Math.max(0, Math.min(value, most));

/** The state of one person's turn. */
export class Placing {
  /** @type {number | null} An index into the hand. */
  picked = null;
  /** Clockwise quarter turns. */
  turns = 0;
  /** @type {string | null} A hint or a best move, which wins wherever it is pointed at. */
  #advised = null;
  /** @type {Cell | null} Where the tile's left or lower half hovers. */
  #anchor = null;
  /** @type {Point | null} What the person last pointed at. */
  #aim = null;
  /** @type {Map<string, string[]>} The legal moves of each shape. */
  #fitsByShape = new Map();

  /**
   * @param {View} view
   * @param {Side} side
   * @param {Record<string, string[]>} shapes For each tile its four turns.
   */
  constructor(view, side, shapes) {
    this.size = view.size;
    this.shapes = shapes;
    this.hand = view[side].hand;
    this.legal = new Set(view.legal);
    for (const move of view.legal) {
      const shape = shapeOf(move);
      const fits = this.#fitsByShape.get(shape) ?? [];
      fits.push(move);
      this.#fitsByShape.set(shape, fits);
    }
  }

  get name() {
    return this.picked === null ? null : this.hand[this.picked];
  }

  /** How the picked tile lies. */
  get shape() {
    return this.name && this.shapes[this.name][this.turns];
  }

  get move() {
    return this.shape && this.#anchor && movedTo(this.shape, this.#anchor);
  }

  /** Whether it lies where it does because the person pointed there. */
  get isAimed() {
    return this.#aim !== null;
  }

  get isLegal() {
    return this.legal.has(this.move ?? "");
  }

  /**
   * The legal moves with a tile.
   * @param {string} name
   */
  fitsOf(name) {
    return [...new Set(this.shapes[name])].flatMap((shape) => this.#fitsByShape.get(shape) ?? []);
  }

  /** For each cell that the picked tile can cover, whether it can as it lies. */
  dots() {
    /** @type {Map<string, boolean>} */
    const dots = new Map();
    for (const cell of this.name ? this.fitsOf(this.name).flatMap(cellsOf) : []) {
      dots.set(cell, false);
    }
    for (const cell of this.#fitsByShape.get(this.shape ?? "")?.flatMap(cellsOf) ?? []) {
      dots.set(cell, true);
    }
    return dots;
  }

  /**
   * Picks a tile, turned so that it fits somewhere.
   * @param {number} index
   */
  pick(index) {
    this.picked = index;
    const turns = this.shapes[this.hand[index]].findIndex((shape) => this.#fitsByShape.has(shape));
    this.#turnTo(Math.max(0, turns));
  }

  /** @param {1 | -1} step */
  pickNext(step) {
    const count = this.hand.length;
    this.pick(this.picked === null ? 0 : (this.picked + step + count) % count);
    if (!this.isLegal) this.nextFit();
  }

  /** Takes the tile off the board, but keeps it picked. */
  lift() {
    this.#anchor = null;
    this.#aim = null;
  }

  putDown() {
    this.picked = null;
    this.lift();
  }

  turn() {
    this.#turnTo((this.turns + 1) % 4);
  }

  /** Turns on to the next way that fits at the cell pointed at, or by a quarter if there is none. */
  turnToFit() {
    const before = { turns: this.turns, move: this.move };
    for (let step = 1; step < 4 && this.#aim; step++) {
      this.#turnTo((before.turns + step) % 4);
      if (this.isLegal && this.move !== before.move) return;
    }
    this.#turnTo((before.turns + 1) % 4);
  }

  /**
   * Takes up the tile of a legal move, and holds it in place.
   * @param {string} move
   */
  hold(move) {
    if (!this.legal.has(move)) return;
    const shape = shapeOf(move);
    if (!this.name || !this.shapes[this.name].includes(shape)) {
      this.picked = this.hand.findIndex((name) => this.shapes[name].includes(shape));
    }
    this.turns = this.shapes[this.name ?? ""].indexOf(shape);
    this.#aim = null;
    this.#settle(halvesOf(move)[0]);
  }

  /** @param {string} move */
  holdAdvised(move) {
    this.#advised = this.legal.has(move) ? move : null;
    this.hold(move);
  }

  nextFit() {
    const moves = this.name ? this.fitsOf(this.name) : [...this.legal];
    if (moves.length > 0) this.hold(moves[(moves.indexOf(this.move ?? "") + 1) % moves.length]);
  }

  /** @param {Cell} step */
  nudge(step) {
    if (!this.#anchor || !this.name) return this.nextFit();
    this.#aim = null;
    this.#settle({ x: this.#anchor.x + step.x, y: this.#anchor.y + step.y });
  }

  /** @param {Point} point */
  isOnBoard(point) {
    const [width, height] = this.size;
    return point.x >= 0 && point.x < width && point.y >= 0 && point.y < height;
  }

  /**
   * Holds the tile over a point. Of the two ways to cover that cell a legal one wins, and else
   * the one that the point is nearer to.
   * @param {Point} point
   */
  pointAt(point) {
    const cell = cellAt(point);
    const advised = this.#advised;
    const isAtAdvised = advised !== null && cellsOf(advised).includes(cellName(cell));
    if (isAtAdvised && !this.name) this.hold(advised);
    const { shape } = this;
    if (!shape || !this.isOnBoard(point)) return;
    this.#aim = point;
    if (isAtAdvised && shapeOf(advised) === shape) return this.#settle(halvesOf(advised)[0]);
    const spine = halvesOf(shape)[1];
    const anchors = [cell, { x: cell.x - spine.x, y: cell.y - spine.y }];
    const along = spine.x ? point.x : point.y;
    if (along % 1 < 0.5) anchors.reverse();
    this.#settle(anchors.find((anchor) => this.legal.has(movedTo(shape, anchor))) ?? anchors[0]);
  }

  /** @param {Point} point */
  covers(point) {
    return Boolean(this.move && cellsOf(this.move).includes(cellName(cellAt(point))));
  }

  /** @param {number} turns */
  #turnTo(turns) {
    this.turns = turns;
    if (this.#aim) this.pointAt(this.#aim);
    else if (this.#anchor) this.#settle(this.#anchor);
  }

  /**
   * Keeps both halves on the board.
   * @param {Cell} anchor
   */
  #settle(anchor) {
    const [width, height] = this.size;
    const upright = this.turns % 2;
    this.#anchor = {
      x: clamp(anchor.x, width - 2 + upright),
      y: clamp(anchor.y, height - 1 - upright),
    };
  }
}
