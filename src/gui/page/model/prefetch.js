// Asks the server ahead for what a person is likely to do next, so that it shows without a wait:
// placing the tile in hand, or a step along the line.

import * as api from "./api.js";
import { extended, lineTo } from "./tree.js";

/** @import { Study } from "./study.js" */
/** @import { Table } from "./table.js" */

/** Lets the browser draw first, and passes over the cells that the mouse only crosses. */
const DELAY_MS = 25;

/** @type {(study: Study, table: Table) => void} */
export function prefetch(study, table) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function ask() {
    // It would only delay the position that is on its way.
    if (study.isBusy) return;
    const { game, node, line } = study;
    const { placing } = table;
    if (placing?.move && placing.isLegal) {
      api.prefetchPlay(game.entry.sgf, extended(lineTo(node), placing.move));
    }
    for (const neighbour of [line[node.number + 1], node.parent]) {
      if (neighbour) api.prefetchPosition(lineTo(neighbour));
    }
  }

  function askSoon() {
    clearTimeout(timer);
    timer = setTimeout(ask, DELAY_MS);
  }

  study.addEventListener("change", askSoon);
  table.addEventListener("change", askSoon);
  askSoon();
}
