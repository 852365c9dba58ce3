// The line above the board.

import { outcomeOf, seatOfRung } from "./ladder.js";
import { t } from "./language.js";
import { PERSON, nameOf, ownSide, seatTitle } from "./seats.js";
import { halvesOf } from "./tiles.js";
import { endingText, moveText, previewText } from "./wording.js";

/** @import { Puzzles } from "./puzzles.js" */
/** @import { Study } from "./study.js" */
/** @import { Table } from "./table.js" */

/** @type {(study: Study, table: Table, puzzles: Puzzles) => string} */
export function statusText(study, table, puzzles) {
  const ofPuzzle = table.placing?.name || table.isHinting ? null : puzzleText(study, puzzles);
  if (ofPuzzle) return ofPuzzle;
  if (study.node.result)
    return `${endingText(study.node.result, study.ownSide)} ${onward(study)}`.trim();
  if (table.isHinting) return t.lookingForHint;
  return advice(table) ?? `${lastEvent(study)} ${nextEvent(study)}`.trim();
}

/**
 * What to do after a game.
 * @type {(study: Study) => string}
 */
function onward(study) {
  const outcome = study.node === study.standing && outcomeOf(study.game.record);
  return outcome && outcome.hasWon ? t.nextStep(seatTitle(seatOfRung(outcome.rung + 1))) : "";
}

/** @type {(study: Study, puzzles: Puzzles) => string | null} */
function puzzleText(study, { present, mistake }) {
  const { node } = study;
  if (!present || node.number > (present.isSolved ? 2 : 1)) return null;
  if (node.number === 0) return t.puzzleTask(t[node.turn], present.number);
  if (present.isSolved) return `${t.puzzleSolved} ${node.number === 2 ? lastEvent(study) : ""}`;
  if (!mistake) return t.puzzleMissed;
  // The puzzle can be tried again, so the move that was missed stays secret.
  const why = t.puzzleHints[mistake.cause] ?? t.why(mistake);
  return `${t.puzzleLoss(-Math.round(mistake.actual.margin))} ${why} ${study.isOver ? "" : t.seeRefutation}`;
}

/** @type {(table: Table) => string | null} */
function advice({ placing, preview, hint, mistake, shownLine }) {
  if (shownLine) return t.lineIsShown;
  if (!placing?.name) {
    if (!mistake) return null;
    const move = moveText(mistake.node.move ?? "");
    if (mistake.isRevealed) return t.betterIsShown(move);
    return t.findBetter(t[mistake.node.side ?? "rail"], move);
  }
  const { move } = placing;
  if (move && (preview || placing.isLegal)) {
    const text = previewText(move, preview ?? { captures: [], encloses: [] });
    return move === hint ? t.about(t.hint, text) : text;
  }
  return placing.fitsOf(placing.name).length === 0 ? t.fitsNowhere : t.whereItFits;
}

/** @type {(study: Study) => string} */
function lastEvent({ game, node, view }) {
  if (!node.side) {
    const isNew = node.children.length === 0 && !game.record.isSetUp;
    return isNew ? t.starts(t[node.turn]) : "";
  }
  const mover = t[node.side];
  if (node.move === "pass") return t.passed(mover);
  const captures = view.last?.captures ?? [];
  if (captures.length === 0) return t.played(mover, node.move ?? "");
  const points = captures.flatMap(halvesOf).reduce((sum, half) => sum + half.points.length, 0);
  return t.captured(mover, captures.length, points);
}

/** @type {(study: Study) => string} */
function nextEvent(study) {
  const { node, turn, seats } = study;
  const side = t[turn];
  if (study.mustPass) return t.mustPass(side);
  if (study.awaitsAutomaticMove) return t.thinking(side);
  const name = nameOf(study.game.record.summary, turn);
  if (study.awaitsLink) return t.sendTheLink(name);
  if (study.isAtLinkGame) return t.yourMove;
  if (node.goes_on && !study.isAfterUndo) return t.toMoveInVariation(side);
  if (seats[turn] !== PERSON) return t.paused(side);
  return ownSide(seats) ? t.yourMove : t.toMove(name === side ? side : `${name} (${side})`);
}
