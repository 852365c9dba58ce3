// Choosing a puzzle, and the button that leads on from an answer.

import { t } from "../model/language.js";
import { PUZZLE_COUNT } from "../model/puzzles.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { button, find, part, setText, showIf } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpPuzzles({ study, puzzles, preferences, failures }) {
  const dialog = findDialog("puzzle-dialog");
  const field = find("puzzle-number", HTMLInputElement);
  const onward = button("puzzle-onward");

  button("puzzles").onclick = () => {
    setText(part("puzzle-range"), t.puzzleField(PUZZLE_COUNT));
    field.value = `${preferences.newest.puzzle}`;
    openDialog(dialog);
  };
  part("puzzle-form").onsubmit = (event) => {
    event.preventDefault();
    finishDialog(dialog, async () => {
      const number = Number(field.value.normalize("NFKC"));
      if (!Number.isInteger(number) || number < 1 || number > PUZZLE_COUNT) {
        throw new Error(t.puzzleRange(PUZZLE_COUNT));
      }
      await puzzles.open(number);
    });
  };
  onward.onclick = () => {
    const { present } = puzzles;
    if (!present || study.isBusy) return;
    failures.attempt("open", () =>
      present.isSolved ? puzzles.open(present.number + 1) : study.goTo(() => study.game.tree.root),
    );
  };

  return () => {
    const { isSolved = null, number = 0 } = puzzles.present ?? {};
    showIf(onward, isSolved === false || (isSolved === true && number < PUZZLE_COUNT));
    setText(onward, isSolved ? t.nextPuzzle : t.tryAgain);
  };
}
