// The tree of moves as a list, with each variation under the move that it replaces.

import { t } from "../model/language.js";
import { moveText, resultText } from "../model/wording.js";
import {
  ElementCache,
  html,
  makeButton,
  part,
  setAttributes,
  setChildren,
  whenChanged,
} from "./dom.js";

/** @import { Node, Tree } from "../model/tree.js" */
/** @import { Part } from "./app.js" */

/** In a larger tree, a variation shows only its first move until it is entered. */
const MOST_NODES_SHOWN_WHOLE = 400;

/** @type {Part} */
export function setUpMoves({ study, failures }) {
  const list = part("moves");
  const elements = new ElementCache();
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();

  /** @param {Node} node */
  function drawMove(node) {
    const go = () => failures.attempt("step", () => study.goTo(() => node));
    const made = elements.get(`${node.key} ${node.mark} ${Boolean(node.comment)}`, () =>
      makeButton({ class: `move ${node.side}`, tabindex: -1 }, go, ...moveLabel(node)),
    );
    buttons.set(node, made);
    return made;
  }

  /**
   * A move and its main line, with the variations that branch off after it.
   * @param {Node} first
   * @param {(node: Node) => boolean} isUnfolded
   * @returns {Element[]}
   */
  function drawLine(first, isUnfolded) {
    const parts = first.parent ? [drawMove(first)] : [];
    let node = first;
    /** @param {Node} other */
    const drawVariation = (other) => {
      const variation = elements.get(other.key, () => html("div", { class: "variation" }));
      setChildren(variation, drawLine(other, isUnfolded));
      return variation;
    };
    while (node.goes_on) {
      if (node.parent && !isUnfolded(node)) return [...parts, html("span", {}, "…")];
      const [main, ...others] = node.children;
      parts.push(drawMove(main), ...others.map(drawVariation));
      node = main;
    }
    if (node.result) parts.push(html("p", { class: "result" }, resultText(node.result)));
    return [...parts, ...node.children.map(drawVariation)];
  }

  const drawTree = whenChanged((/** @type {Tree} */ tree, /** @type {Node | null} */ tip) => {
    const line = new Set(study.line);
    buttons.clear();
    elements.startDrawing();
    const parts = drawLine(tree.root, (node) => !tip || line.has(node));
    if (tree.size === 1) parts.push(html("p", { class: "small" }, t.noMoveYet));
    setChildren(list, parts);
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
  };
}

/** @type {(node: Node) => (HTMLElement | string)[]} */
function moveLabel({ number, move, mark, comment }) {
  const label = [html("span", { class: "number" }, `${number}`), ` ${moveText(move ?? "")}`];
  if (mark) label.push(html("b", { class: mark.startsWith("?") ? "bad" : "good" }, mark));
  if (comment) label.push(html("span", { class: "commented", title: t.hasComment }, "✎"));
  return label;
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
