// A record's moves as a tree.

/** @import { Line, TreeNode, Side } from "./types.js" */

/**
 * `key` spells out the moves that lead to the node, so it names it in any state of the record.
 * @typedef {Omit<TreeNode, "parent"> & {
 *   parent: Node | null,
 *   children: Node[],
 *   key: string,
 *   number: number,
 * }} Node
 */

/** @type {(parentKey: string, side: Side | null, move: string | null) => string} */
export const childKey = (parentKey, side, move) => `${parentKey || side} ${move}`;

export class Tree {
  /** @type {Map<string, Node>} */
  #byKey = new Map();

  /** @param {TreeNode[]} recordNodes Each after its parent. */
  constructor(recordNodes) {
    /** @type {Node[]} */
    const nodes = [];
    for (const recordNode of recordNodes) {
      const parent = recordNode.parent === null ? null : nodes[recordNode.parent];
      const key = parent ? childKey(parent.key, recordNode.side, recordNode.move) : "";
      const number = parent ? parent.number + 1 : 0;
      const node = { ...recordNode, parent, children: [], key, number };
      parent?.children.push(node);
      nodes.push(node);
      this.#byKey.set(key, node);
    }
    this.root = nodes[0];
    this.size = nodes.length;
  }

  /** @param {string} key */
  has(key) {
    return this.#byKey.has(key);
  }

  /**
   * The node with this key, or else the last one on the way to it.
   * @param {string} key
   */
  nearest(key) {
    const words = key.split(" ");
    while (words.length > 1 && !this.has(words.join(" "))) words.pop();
    return this.#byKey.get(words.join(" ")) ?? this.root;
  }
}

/**
 * The root, and each move up to this one.
 * @type {(node: Node) => Node[]}
 */
export function pathTo(node) {
  const path = [node];
  while (path[0].parent) path.unshift(path[0].parent);
  return path;
}

/**
 * Where the first variation from here ends.
 * @type {(node: Node) => Node}
 */
export function endFrom(node) {
  let end = node;
  while (end.goes_on) end = end.children[0];
  return end;
}

/** @type {(node: Node) => Line} */
export function lineTo(node) {
  const [root, ...played] = pathTo(node);
  const position = (played[0] ?? root).start ?? "";
  return { position, moves: played.map((each) => each.move ?? "") };
}

/** @type {(line: Line, move: string) => Line} */
export const extended = ({ position, moves }, move) => ({ position, moves: [...moves, move] });

/** @type {(line: Line, start: Line) => boolean} */
export const startsWith = (line, start) =>
  start.moves.every((move, index) => move === line.moves[index]);

/** @type {(node: Node) => boolean} */
export function isOnMainLine(node) {
  return pathTo(node).every(
    (each) => !each.parent || (each.parent.goes_on && each.parent.children[0] === each),
  );
}

/**
 * The move that the record has in place of this one, some ranks further down or up.
 * @type {(node: Node, step: number) => Node}
 */
export function sibling(node, step) {
  const siblings = node.parent?.children ?? [];
  return siblings[siblings.indexOf(node) + step] ?? node;
}

/**
 * The node and all that follow it.
 * @type {(node: Node) => number}
 */
export function countFrom(node) {
  return node.children.reduce((count, child) => count + countFrom(child), 1);
}

/** @type {(node: Node) => boolean} */
export const isMistake = (node) =>
  node.better_line.length > 0 || Boolean(node.mark?.startsWith("?"));
