// The status line, and the one button beside it.

import { hasNoPerson } from "../model/tab.js";
import { statusText } from "../model/status.js";
import { titleOf } from "../model/wording.js";
import { button, part, setText } from "./dom.js";

/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpBanner({ study, table, games, troubles }) {
  const again = button("again");
  const resume = button("resume");
  again.onclick = () => {
    const { game } = study;
    if (!study.isBusy) troubles.attempt("open", () => study.open(() => games.startAgain(game)));
  };
  resume.onclick = () => (study.awaitsAutomaticMove ? study.pause() : study.resume());

  return () => {
    const { game, node } = study;
    document.title = `${titleOf(game.record.summary)} · Rail/Road`;
    setText(part("status"), statusText(study, table));
    part("status").classList.toggle("refusal", Boolean(table.preview?.refusal));
    part("banner").classList.toggle("ended", Boolean(node.result));
    again.hidden = !node.result;
    if (study.awaitsAutomaticMove) {
      resume.hidden = !hasNoPerson(game);
      setText(resume, "Pause");
    } else {
      resume.hidden = !study.isAutomaticTurn || Boolean(table.placing?.name || table.lesson);
      setText(resume, node.children.length > 0 ? "Play from here" : "Go on");
    }
  };
}
