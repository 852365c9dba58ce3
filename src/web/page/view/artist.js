// Tiles and marks as SVG. The pictures of the tiles come from the server, which draws its own
// diagrams with them. The board lies above the origin, so that no drawing needs its height.

import { halvesOf, shapeOf } from "../model/tiles.js";
import { svg } from "./dom.js";

/** @import { Cell } from "../model/tiles.js" */
/** @import { Art, Side } from "../model/types.js" */

/** The side of a cell, as the pictures and board.css assume it. */
export const CELL = 40;

/** @type {(cell: Cell) => { x: number, y: number }} */
export const centreOf = ({ x, y }) => ({ x: (x + 0.5) * CELL, y: -(y + 0.5) * CELL });

/** @type {(move: string) => { x: number, y: number }} */
export function middleOf(move) {
  const [from, to] = halvesOf(move).map(centreOf);
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

/** @type {(cell: Cell, kind: string) => SVGElement} */
export function drawSquare({ x, y }, kind) {
  return svg("rect", { class: kind, x: x * CELL, y: -(y + 1) * CELL, width: CELL, height: CELL });
}

/** @type {(move: string) => SVGElement} */
export function drawCross(move) {
  const { x, y } = middleOf(move);
  return svg("path", { class: "cross", d: `M${x - 9} ${y - 9}l18 18m0 -18l-18 18` });
}

/**
 * A label, centred on a point.
 * @type {(point: { x: number, y: number }, text: string, kind: string) => SVGElement}
 */
export function drawBadge({ x, y }, text, kind) {
  const width = Math.max(17, 7 * text.length + 7);
  const box = svg("rect", { x: x - width / 2, y: y - 8.5, width, height: 17, rx: 8.5 });
  return svg("g", { class: `badge ${kind}` }, box, svg("text", { x, y: y + 4 }, text));
}

export class Artist {
  /** @type {Map<string, Element>} By shape. */
  #pictures = new Map();

  /** @param {Art} art */
  constructor(art) {
    this.art = art;
  }

  /**
   * @param {Side} side
   * @param {string} move
   */
  tile(side, move) {
    const parts = [...this.#picture(move).children].map((part) => part.cloneNode());
    return svg("g", { class: `tile ${side}`, transform: shiftTo(move) }, ...parts);
  }

  /**
   * @param {string} move
   * @param {string} kind
   */
  outline(move, kind) {
    const face = /** @type {SVGElement} */ (this.#picture(move).children[0].cloneNode());
    face.setAttribute("class", kind);
    face.setAttribute("transform", shiftTo(move));
    return face;
  }

  /**
   * A tile off the board, lying flat.
   * @param {Side} side
   * @param {string} name
   */
  looseTile(side, name) {
    const attributes = { viewBox: `0 ${-CELL} ${2 * CELL} ${CELL}`, "aria-hidden": "true" };
    return svg("svg", attributes, this.tile(side, this.art.shapes[name][0]));
  }

  /** @param {string} move */
  #picture(move) {
    const shape = shapeOf(move);
    let picture = this.#pictures.get(shape);
    if (!picture) {
      const text = `<g xmlns="http://www.w3.org/2000/svg">${this.art.pictures[shape]}</g>`;
      picture = document.adoptNode(
        new DOMParser().parseFromString(text, "image/svg+xml").children[0],
      );
      this.#pictures.set(shape, picture);
    }
    return picture;
  }
}

/**
 * A picture's origin is the top left corner of its anchor.
 * @type {(move: string) => string}
 */
function shiftTo(move) {
  const { x, y } = halvesOf(move)[0];
  return `translate(${x * CELL} ${-(y + 1) * CELL})`;
}
