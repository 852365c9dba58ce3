// The line above the board.

import { PERSON, ownSide } from "./seats.js";
import { halvesOf } from "./tiles.js";
import { capitalised, counted, endingText, previewText } from "./wording.js";

/** @import { Study } from "./study.js" */
/** @import { Table } from "./table.js" */

/** @type {(study: Study, table: Table) => string} */
export function statusText(study, table) {
  if (study.node.result) return endingText(study.node.result, study.seats);
  if (table.isHinting) return "Looking for a good move…";
  return advice(table) ?? `${lastEvent(study)} ${nextEvent(study)}`.trim();
}

/** @type {(table: Table) => string | null} */
function advice({ placing, preview, hint, mistake }) {
  if (!placing?.name) {
    if (!mistake) return null;
    const { side, move } = mistake.node;
    if (mistake.isRevealed) return `The numbers show what was better than ${move}.`;
    return `Find a better move for ${capitalised(side ?? "")} than ${move}.`;
  }
  const { move } = placing;
  if (move && (preview || placing.isLegal)) {
    const text = previewText(move, preview ?? { captures: [], encloses: [] });
    return move === hint ? `Hint: ${text}` : text;
  }
  if (placing.fitsOf(placing.name).length === 0) return "This tile fits nowhere now.";
  return "Dots show where it fits; at hollow ones, turn it first.";
}

/** @type {(study: Study) => string} */
function lastEvent({ game, node, view }) {
  if (!node.side) {
    const isNew = node.children.length === 0 && !game.record.isSetUp;
    return isNew ? `${capitalised(node.turn)} starts.` : "";
  }
  const mover = capitalised(node.side);
  if (node.move === "pass") return `${mover} could not place, and passed.`;
  const captures = view.last?.captures ?? [];
  if (captures.length === 0) return `${mover} played ${node.move}.`;
  const tiles = counted(captures.length, "tile");
  const points = captures.flatMap(halvesOf).reduce((sum, half) => sum + half.points.length, 0);
  return `${mover} captured ${tiles}, worth ${counted(points, "point")}!`;
}

/** @type {(study: Study) => string} */
function nextEvent(study) {
  const { node, turn, seats } = study;
  const side = capitalised(turn);
  if (study.mustPass) return `${side} must pass.`;
  if (study.awaitsAutomaticMove) return `${side} is thinking…`;
  if (node.children.length > 0 && !study.isAfterUndo) {
    return `${side} to move; a new move starts a variation.`;
  }
  if (seats[turn] !== PERSON) return `Paused, with ${side} to move.`;
  return ownSide(seats) ? "Your move: pick a tile." : `${side} to move: pick a tile.`;
}
