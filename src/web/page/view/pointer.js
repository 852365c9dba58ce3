// The mouse and the finger on the board.

import { CELL } from "./artist.js";
import { find } from "./dom.js";

/** @import { App } from "./app.js" */

/**
 * Plays the tile in hand, if it fits where it lies.
 * @type {(app: App) => void}
 */
export function place({ study, table, clock, failures }) {
  const move = table.placing?.move;
  if (!move || !table.placing?.isLegal || study.isBusy) return;
  const { spot } = study;
  const left = clock.leftByMove;
  failures.attempt("move", () => study.play(spot, move, { left }));
}

/** @type {(app: App) => void} */
export function setUpPointer(app) {
  const { table } = app;
  const board = find("board", SVGSVGElement);
  let canHover = true;

  /**
   * In cells from the bottom left.
   * @param {MouseEvent} event
   */
  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      board.getScreenCTM()?.inverse(),
    );
    return { x: x / CELL, y: -y / CELL };
  }

  board.addEventListener("pointerdown", (event) => {
    canHover = event.pointerType === "mouse";
    table.isAimedByTouch = !canHover;
  });
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || !table.placing?.name) return;
    table.handle((placing) => placing.pointAt(pointOf(event)));
  });
  board.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") table.withdraw();
  });
  board.addEventListener("click", (event) => {
    const point = pointOf(event);
    const { placing } = table;
    // On a Mac that is a right click, for which Safari sends both events.
    if (!placing?.isOnBoard(point) || event.ctrlKey) return;
    // A finger cannot hover, so its first tap only tries the tile.
    const isTried = placing.isLegal && placing.covers(point);
    if (!isTried) table.handle(() => placing.pointAt(point));
    if (isTried || canHover) place(app);
  });
  board.addEventListener("contextmenu", (event) => {
    if (!table.placing?.name) return;
    event.preventDefault();
    table.turn();
  });
}
