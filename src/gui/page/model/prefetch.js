// Asks the server ahead for what a person is likely to do next, so that it shows without a wait:
// placing the tile in hand, or a step along the line.

import * as api from "./api.js";
import { extended, lineTo } from "./tree.js";

/** @import { Study } from "./study.js" */
/** @import { Table } from "./table.js" */

/** Lets the browser draw first, and passes over the cells that the mouse only crosses. */
const DELAY_MS = 25;

/**
 * Gives a function that does the action once it has not been called for a while.
 * @type {(action: () => void) => () => void}
 */
function debounced(action) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, DELAY_MS);
  };
}

/** @type {(study: Study, table: Table, postpone?: typeof debounced) => void} */
export function prefetch(study, table, postpone = debounced) {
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

  const askSoon = postpone(ask);
  study.addEventListener("change", askSoon);
  table.addEventListener("change", askSoon);
  askSoon();
}
