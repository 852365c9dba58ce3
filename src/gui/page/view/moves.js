// The tree of moves as a list, with each variation under the move that it replaces.

import { resultText } from "../model/wording.js";
import { html, makeButton, part, setAttributes, setText, whenChanged } from "./dom.js";

/** @import { Node, Tree } from "../model/tree.js" */
/** @import { Part } from "./app.js" */

/** In a larger tree, a variation shows only its first move until it is entered. */
const MOST_NODES_SHOWN_WHOLE = 400;

/** @type {Part} */
export function setUpMoves({ study, troubles }) {
  const list = part("moves");
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();

  /** @param {Node} node */
  function drawMove(node) {
    const go = () => troubles.attempt("step", () => study.goTo(() => node));
    const number = html("span", { class: "number" }, `${node.number}`);
    const made = makeButton(
      { class: `move ${node.side}`, tabindex: -1 },
      go,
      number,
      ` ${node.move}`,
    );
    if (node.mark) {
      made.append(html("b", { class: node.mark.startsWith("?") ? "bad" : "good" }, node.mark));
    }
    if (node.comment)
      made.append(html("span", { class: "commented", title: "Has a comment" }, "✎"));
    buttons.set(node, made);
    return made;
  }

  /**
   * A move and its main line, with the variations that branch off after it.
   * @param {HTMLElement} target
   * @param {Node} first
   * @param {(node: Node) => boolean} isUnfolded
   */
  function drawLine(target, first, isUnfolded) {
    let node = first;
    if (first.parent) target.append(drawMove(first));
    while (node.children.length > 0) {
      if (node.parent && !isUnfolded(node)) return target.append("…");
      const [main, ...others] = node.children;
      target.append(drawMove(main));
      for (const other of others) {
        const variation = html("div", { class: "variation" });
        drawLine(variation, other, isUnfolded);
        target.append(variation);
      }
      node = main;
    }
    if (node.result) target.append(html("p", { class: "result" }, resultText(node.result)));
  }

  const drawTree = whenChanged((/** @type {Tree} */ tree, /** @type {Node | null} */ tip) => {
    const line = new Set(study.line);
    buttons.clear();
    list.replaceChildren();
    drawLine(list, tree.root, (node) => !tip || line.has(node));
    if (tree.size === 1) list.append(html("p", { class: "small" }, "No move has been played."));
  });

  const markPlace = whenChanged((/** @type {Node} */ node, /** @type {boolean} */ hadFocus) => {
    // The arrows walk the list, so one stop for Tab is enough.
    const stop = buttons.get(node) ?? buttons.values().next().value;
    for (const [each, move] of buttons) {
      const current = each === node ? "step" : "false";
      setAttributes(move, { "aria-current": current, tabindex: move === stop ? 0 : -1 });
    }
    if (!stop) return;
    if (hadFocus) stop.focus({ preventScroll: true });
    requestAnimationFrame(() => scrollWithin(list, stop));
  });

  return () => {
    const { game, node, line } = study;
    const tip = line[line.length - 1];
    const hadFocus = list.contains(document.activeElement);
    drawTree(game.tree, game.tree.size > MOST_NODES_SHOWN_WHOLE ? tip : null);
    markPlace(node, hadFocus);
    setText(part("move-number"), `${node.number} / ${tip.number}`);
  };
}

/**
 * Unlike scrollIntoView, this leaves the page itself where it is.
 * @type {(list: HTMLElement, item: HTMLElement) => void}
 */
function scrollWithin(list, item) {
  const isAbove = item.offsetTop < list.scrollTop;
  const isBelow = item.offsetTop + 2 * item.offsetHeight > list.scrollTop + list.clientHeight;
  if (item.isConnected && (isAbove || isBelow)) {
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }
}
