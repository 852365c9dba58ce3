// A review's progress, the mistakes of the present line, and what was better.

import { isMistake } from "../model/tree.js";
import { MARK_NAMES, capitalised, chancesText, counted } from "../model/wording.js";
import {
  ElementCache,
  button,
  enable,
  find,
  html,
  makeButton,
  part,
  setAttributes,
  setChildren,
  setText,
  showIf,
  whenChanged,
} from "./dom.js";

/** @import { Node } from "../model/tree.js" */
/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpReview({ study, table, analyst, failures }) {
  const progress = find("review-progress", HTMLProgressElement);
  const start = button("start-review");
  const cancel = button("cancel-review");
  /** @type {string | null} The line that was reviewed last. */
  let reviewed = null;
  const lineName = () => `${study.game.entry.id} ${study.line.at(-1)?.key}`;
  const judged = () => table.mistake?.node ?? study.node;

  /** @type {(mistake: Node, isRevealed: boolean) => void} */
  function goToMistake(mistake, isRevealed) {
    failures.attempt("step", () => table.studyMistake(mistake, isRevealed));
    find("board", SVGSVGElement).focus();
  }

  start.onclick = () => study.line.length > 1 && analyst.startReview();
  cancel.onclick = () => analyst.cancelReview();
  analyst.addEventListener("reviewed", () => (reviewed = lineName()));
  button("show-better").onclick = () => goToMistake(judged(), true);
  button("try-it").onclick = () => goToMistake(judged(), false);
  button("try-again").onclick = () => goToMistake(judged(), false);

  const elements = new ElementCache();
  const drawMistakes = whenChanged((_tip, /** @type {Node | null} */ present) => {
    elements.startDrawing();
    const rows = study.line.filter(isMistake).map((node) => {
      const go = () => goToMistake(node, true);
      const row = elements.get(JSON.stringify([node.key, node.mark, node.remark]), () =>
        makeButton({ class: `move ${node.side}` }, go, ...mistakeLabel(node)),
      );
      setAttributes(row, { "aria-current": String(node === present) });
      return row;
    });
    setChildren(part("mistakes"), rows);
  });

  /**
   * One button takes the other's place, and its focus.
   * @param {boolean} isRunning
   */
  function drawButtons(isRunning) {
    const [shown, hidden] = isRunning ? [cancel, start] : [start, cancel];
    const hadFocus = document.activeElement === hidden;
    showIf(start, !isRunning);
    enable(start, study.line.length > 1);
    showIf(cancel, isRunning);
    if (hadFocus) shown.focus({ preventScroll: true });
  }

  return () => {
    const { review } = analyst;
    const { line } = study;
    drawButtons(Boolean(review));
    showIf(progress, Boolean(review));
    let note = reviewed === lineName() ? "No clear mistake was found." : "";
    if (review) {
      progress.max = review.nodes.length;
      progress.value = review.analyses.length;
      note = `${review.analyses.length} of ${counted(review.nodes.length, "position")} looked at`;
    } else if (line.some(isMistake)) {
      note = "";
    } else if (!note) {
      note = "The bot can go through this game, and show what was better.";
    }
    setText(part("review-note"), note);

    const node = judged();
    const isHidden = table.mistake?.isRevealed === false;
    drawMistakes(line.at(-1), isMistake(node) ? node : null);
    showIf(part("mistake"), Boolean(node.parent && (node.mark || isMistake(node))));
    setText(part("mistake-text"), mistakeText(node, isHidden));
    showIf(button("show-better"), node.better_line.length > 0 && !table.mistake?.isRevealed);
    showIf(button("try-it"), Boolean(table.mistake?.isRevealed));
    showIf(button("try-again"), !isHidden);
  };
}

/** @type {(node: Node) => (HTMLElement | string)[]} */
function mistakeLabel({ number, side, mark, remark }) {
  const label = [
    html("span", { class: "number" }, `${number}`),
    ` ${capitalised(side ?? "")}`,
    html("b", { class: "bad" }, mark ?? "?"),
  ];
  if (remark && remark.best.percent > remark.actual.percent) {
    const loss = `−${remark.best.percent - remark.actual.percent}%`;
    label.push(html("span", { class: "loss", title: "The chance to win that it cost" }, loss));
  } else if (remark) {
    const points = Math.round(remark.best.margin - remark.actual.margin);
    label.push(html("span", { class: "loss", title: "The points that it cost" }, `−${points} pt`));
  }
  return label;
}

/** @type {(node: Node, hidesBetterMove: boolean) => string} */
function mistakeText({ side, move, mark, remark, better_line: betterLine }, hidesBetterMove) {
  const played = `${MARK_NAMES[mark ?? "?"]}: ${capitalised(side ?? "")} played ${move}`;
  const sentences = [remark ? `${played} (${chancesText(remark.actual)}).` : `${played}.`];
  if (betterLine.length > 0 && !hidesBetterMove) {
    sentences.push(`Better was ${betterLine[0]}${remark ? ` (${chancesText(remark.best)})` : ""}.`);
  }
  return sentences.join(" ");
}
