// Where the game stands: the move's number, the status line, and the one button beside it.

import { hasNoPerson } from "../model/tab.js";
import { statusText } from "../model/status.js";
import { titleOf } from "../model/wording.js";
import { button, part, setText, showIf, whenChanged } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpBanner({ study, table, games, failures }) {
  const again = button("again");
  const resume = button("resume");
  again.onclick = () => {
    const { game } = study;
    if (!study.isBusy) failures.attempt("open", () => study.open(() => games.startAgain(game)));
  };
  resume.onclick = () => (study.awaitsAutomaticMove ? study.pause() : study.resume());

  const drawTitle = whenChanged((/** @type {string} */ title) => {
    document.title = `${title} · Rail/Road`;
  });

  return () => {
    const { game, node, line } = study;
    setText(part("move-number"), `${node.number} / ${line.length - 1}`);
    const { summary } = game.record;
    drawTitle(titleOf(summary));
    setText(part("file-note"), `The file holds ${summary.games} games; this is the first.`);
    showIf(part("file-note"), summary.games !== 1);
    setText(part("status"), statusText(study, table));
    part("status").classList.toggle("refusal", Boolean(table.preview?.refusal));
    part("banner").classList.toggle("ended", Boolean(node.result));
    showIf(again, Boolean(node.result));
    if (study.awaitsAutomaticMove) {
      showIf(resume, hasNoPerson(game));
      setText(resume, "Pause");
    } else {
      showIf(resume, study.isAutomaticTurn && !table.placing?.name && !table.mistake);
      setText(resume, node.children.length > 0 ? "Play from here" : "Go on");
    }
  };
}
