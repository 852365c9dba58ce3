// A review's progress, the mistakes of the present line, and what was better.

import { t } from "../model/language.js";
import { SIDES } from "../model/seats.js";
import { endFrom, isMistake, pathTo } from "../model/tree.js";
import { chancesText, markName, moveText } from "../model/wording.js";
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

/** @import { Study } from "../model/study.js" */
/** @import { Node } from "../model/tree.js" */
/** @import { Chances } from "../model/types.js" */
/** @import { Part } from "./app.js" */

/** @type {Part} */
export function setUpReview({ study, table, analyst, failures }) {
  const progress = find("review-progress", HTMLProgressElement);
  const start = button("start-review");
  const cancel = button("cancel-review");
  const chooser = find("review-side", HTMLSelectElement);
  const chosenSide = () => SIDES.find((side) => side === chooser.value) ?? null;
  const isChosen = (/** @type {string | null} */ side) => [null, side].includes(chosenSide());
  // The game's own stay in sight while a better move is tried.
  const nodes = () => [...new Set([...study.line, ...pathTo(endFrom(study.game.tree.root))])];
  const mistakes = () =>
    nodes()
      .filter((node) => isMistake(node) && isChosen(node.side))
      .sort((one, other) => one.number - other.number);
  const judged = () => table.mistake?.node ?? study.node;

  /** @type {(mistake: Node, isRevealed: boolean) => void} */
  function goToMistake(mistake, isRevealed) {
    failures.attempt("step", () => table.studyMistake(mistake, isRevealed));
    find("board", SVGSVGElement).focus({ preventScroll: true });
  }

  start.onclick = () => study.line.length > 1 && analyst.startReview(chosenSide());
  chooser.onchange = () => analyst.update();
  cancel.onclick = () => analyst.cancelReview();
  button("show-better").onclick = () => goToMistake(judged(), true);
  button("try-it").onclick = () => goToMistake(judged(), false);
  button("try-again").onclick = () => goToMistake(judged(), false);

  const elements = new ElementCache();
  const drawMistakes = whenChanged((_tip, _side, /** @type {Node | null} */ present) => {
    elements.startDrawing();
    const rows = mistakes().map((node) => {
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
    const accuracy = review ? [] : accuracyOf(study);
    const rated = SIDES.filter(
      (side, index) => isChosen(side) && typeof accuracy[index] === "number",
    );
    const figures = rated.map(
      (side) => `${t[side]} ${t.percent(Math.round(accuracy[SIDES.indexOf(side)] ?? 0))}`,
    );
    setText(part("accuracy"), rated.length > 0 ? t.about(t.accuracy, figures.join(" · ")) : "");
    let note = "";
    if (review) {
      progress.max = review.nodes.length;
      progress.value = review.analyses.length;
      note = t.reviewProgress(review.analyses.length, review.nodes.length);
    } else if (mistakes().length === 0) {
      note = rated.length === SIDES.filter(isChosen).length ? t.noMistake : t.reviewOffer;
    }
    setText(part("review-note"), note);

    const node = judged();
    const isHidden = table.mistake?.isRevealed === false;
    drawMistakes(line.at(-1), chooser.value, isMistake(node) ? node : null);
    showIf(part("mistake"), Boolean(node.parent && (node.mark || isMistake(node))));
    setText(part("mistake-text"), mistakeText(node, isHidden));
    showIf(button("show-better"), node.better_line.length > 0 && !table.mistake?.isRevealed);
    showIf(button("try-it"), Boolean(table.mistake?.isRevealed));
    showIf(button("try-again"), !isHidden);
  };
}

/**
 * Rail's and road's in the present line, or else in the main line.
 * @type {(study: Study) => (number | null)[]}
 */
function accuracyOf({ line, game: { tree, entry } }) {
  const ends = [line[line.length - 1], endFrom(tree.root)];
  const figures = ends.map(({ key, accuracy }) =>
    SIDES.map((side, index) => {
      const stored = entry.review?.key === key ? entry.review[side] : null;
      return accuracy[index] ?? (stored?.moves ? stored.accuracy : null);
    }),
  );
  return figures.find((each) => each.some((figure) => figure !== null)) ?? [];
}

/** @type {(node: Node) => (HTMLElement | string)[]} */
function mistakeLabel({ number, side, mark, remark }) {
  const label = [
    html("span", { class: "number" }, `${number}`),
    ` ${t[side ?? "rail"]}`,
    html("b", { class: "bad" }, mark ?? "?"),
  ];
  if (remark && remark.best.percent > remark.actual.percent) {
    const loss = `−${t.percent(remark.best.percent - remark.actual.percent)}`;
    label.push(html("span", { class: "loss", title: t.chanceLost }, loss));
  } else if (remark) {
    const points = Math.round(remark.best.margin - remark.actual.margin);
    label.push(html("span", { class: "loss", title: t.pointsLost }, `−${points} pt`));
  }
  return label;
}

/** @type {(node: Node, hidesBetterMove: boolean) => string} */
function mistakeText(
  { side, move, mark, remark, explanation, better_line: betterLine },
  hidesBetterMove,
) {
  /** @type {(move: string | null, chances?: Chances) => string} */
  const told = (move, chances) =>
    moveText(move ?? "") + (chances ? ` (${chancesText(chances)})` : "");
  const played = t.about(
    markName(mark ?? "?"),
    t.played(t[side ?? "rail"], told(move, remark?.actual)),
  );
  if (betterLine.length === 0 || hidesBetterMove) return played;
  const why = explanation ? `${t.why(explanation)} ` : "";
  return `${played} ${why}${t.betterWas(told(betterLine[0], remark?.best))}`;
}
