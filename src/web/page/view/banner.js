// Where the game stands: the move's number, the status line, and the one button beside it.

import { t } from "../model/language.js";
import { hasNoPerson } from "../model/tab.js";
import { statusText } from "../model/status.js";
import { titleOf } from "../model/wording.js";
import { button, part, setText, showIf, whenChanged } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpBanner({ study, table, puzzles, clock, games, failures }) {
  const again = button("again");
  const resume = button("resume");
  again.onclick = () => {
    const { game } = study;
    if (!study.isBusy) failures.attempt("open", () => study.open(() => games.startAgain(game)));
  };
  const isRunning = () => study.awaitsAutomaticMove || (clock.isWound && !study.isPaused);
  resume.onclick = () => (isRunning() ? study.pause() : study.resume());

  const drawTitle = whenChanged((/** @type {string} */ title) => {
    document.title = `${title} · Rail/Road`;
  });

  return () => {
    const { game, node, line } = study;
    setText(part("move-number"), `${node.number} / ${line.length - 1}`);
    drawTitle(titleOf(game.record.summary));
    setText(part("status"), statusText(study, table, puzzles));
    part("status").classList.toggle("refusal", Boolean(table.preview?.refusal));
    part("banner").classList.toggle("ended", Boolean(node.result));
    showIf(again, Boolean(node.result) && !puzzles.present && !study.hasNewsForLink);
    showIf(part("send-move"), study.hasNewsForLink);
    if (puzzles.present && node.number === 1) {
      showIf(resume, false);
    } else if (isRunning()) {
      showIf(resume, hasNoPerson(game) || clock.isWound);
      setText(resume, t.pause);
    } else {
      const waits = study.isAutomaticTurn && !table.placing?.name && !table.mistake;
      showIf(resume, waits || clock.isWound);
      setText(resume, waits && node.goes_on ? t.playFromHere : t.goOn);
    }
  };
}
