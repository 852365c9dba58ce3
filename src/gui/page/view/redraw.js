// When the page is drawn. A frame for a state that is about to end would delay the next position.

import { find, setAttributes } from "./dom.js";

/** @import { App } from "./app.js" */

/** If a position takes longer to come, the page is drawn without it. */
const LONGEST_WAIT_MS = 100;

/** @type {(app: App, drawings: (() => void)[]) => void} */
export function keepDrawn({ study, table, analyst }, drawings) {
  const board = find("board", SVGSVGElement);
  let drawnView = study.view;
  let awaitsFrame = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function markBusy() {
    setAttributes(board, { "aria-busy": String(study.isBusy || awaitsFrame) });
  }

  function draw() {
    clearTimeout(timer);
    timer = undefined;
    drawnView = study.view;
    for (const drawing of drawings) drawing();
  }

  function drawUnlessMoving() {
    if (study.isBusy && study.view === drawnView) timer ??= setTimeout(draw, LONGEST_WAIT_MS);
    else draw();
    markBusy();
  }

  /** The tile in hand may yet be moved on, or placed, before the frame. */
  function drawInNextFrame() {
    if (awaitsFrame) return;
    awaitsFrame = true;
    markBusy();
    requestAnimationFrame(() => {
      awaitsFrame = false;
      drawUnlessMoving();
    });
  }

  // The analyst follows the study, and passes on each of its changes.
  analyst.addEventListener("change", drawUnlessMoving);
  table.addEventListener("change", drawInNextFrame);
  draw();
  markBusy();
}
