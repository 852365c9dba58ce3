// Both penalties and whose turn it is, beside the steps. On a small screen those stay under the board.

import { t } from "../model/language.js";
import { SIDES } from "../model/seats.js";
import { part, setText } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpStanding({ study }) {
  return () => {
    for (const side of SIDES) {
      const isToMove = !study.node.result && study.turn === side;
      setText(part(`${side}-standing`), `${t[side]}\n${study.view[side].penalty}`);
      part(`${side}-standing`).ariaCurrent = String(isToMove);
    }
  };
}
