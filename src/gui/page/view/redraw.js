// When the page is drawn. A frame for a state that is about to end would delay the next position.

import { find, setAttributes } from "./dom.js";

/** @import { App } from "./app.js" */

/** If a position takes longer to come, the page is drawn without it. */
const LONGEST_WAIT_MS = 100;

/**
 * A new position gets a frame of its own, since the panels would double the time that it takes.
 * They follow in the next one.
 * @type {(app: App, drawings: Record<"position" | "panels", (() => void)[]>) => void}
 */
export function keepDrawn({ study, table, analyst }, { position, panels }) {
  const board = find("board", SVGSVGElement);
  let drawnView = study.view;
  let awaitsFrame = false;
  let arePanelsHeld = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function markBusy() {
    setAttributes(board, { "aria-busy": String(study.isBusy || awaitsFrame || arePanelsHeld) });
  }

  function draw() {
    clearTimeout(timer);
    timer = undefined;
    if (study.view !== drawnView) holdPanels();
    drawnView = study.view;
    for (const drawing of position) drawing();
    if (!arePanelsHeld) drawPanels();
  }

  function drawPanels() {
    for (const drawing of panels) drawing();
  }

  function holdPanels() {
    if (arePanelsHeld) return;
    arePanelsHeld = true;
    requestAnimationFrame(() =>
      requestAnimationFrame(() => {
        arePanelsHeld = false;
        drawPanels();
        markBusy();
      }),
    );
  }

  function drawUnlessMoving() {
    if (study.isBusy && study.view === drawnView) timer ??= setTimeout(draw, LONGEST_WAIT_MS);
    else draw();
    markBusy();
  }

  /** The tile in hand may yet be moved on, or placed, before the frame. */
  function drawInNextFrame() {
    if (awaitsFrame) return;
    if (study.isBusy) return drawUnlessMoving();
    awaitsFrame = true;
    markBusy();
    requestAnimationFrame(() => {
      awaitsFrame = false;
      drawUnlessMoving();
    });
  }

  // The analyst follows the study, and passes on each of its changes.
  analyst.addEventListener("change", drawUnlessMoving);
  // One click may both aim a tile and place it. A frame asked for in between would make the move
  // wait for the one after it.
  table.addEventListener("change", () => queueMicrotask(drawInNextFrame));
  draw();
  markBusy();
}
