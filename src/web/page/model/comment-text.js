// Putting a comment together from two, and into a record without the host's help.

/** @import { Draft } from "./comments.js" */

const VALUE = String.raw`\[([^\]\\]*(?:\\[^][^\]\\]*)*)\]`;
const TOKEN = new RegExp(String.raw`[();]|([A-Za-z]*)\s*${VALUE}`, "g");

/** @type {(value: string) => string} */
const unescaped = (value) => value.replace(/\\([^])/g, "$1");

/**
 * What was typed over `base`, together with what has become of that elsewhere.
 * @type {(base: string, typed: string, other: string) => string}
 */
export function mergedText(base, typed, other) {
  if (other === base || other === typed || other === "") return typed;
  const at = base ? other.lastIndexOf(base) : -1;
  if (at >= 0) return other.slice(0, at) + typed + other.slice(at + base.length);
  const added = typed.startsWith(base) ? typed.slice(base.length) : typed;
  return added ? `${other}\n${added}` : other;
}

/** @type {(move: string) => string} The same for all its spellings. */
function spelling(move) {
  const halves = (move.toLowerCase().replace(/\s/g, "") || "pass").split("-");
  const sorted = halves.map((half) =>
    half.replace(/[a-z]+$/, (points) => [...points].sort().join("")),
  );
  return ` ${sorted.sort().join("-")}`;
}

/**
 * The nodes of the first game, each with its line and the place of its comment.
 * @param {string} sgf
 */
function nodesOf(sgf) {
  /** @type {{ line: string, from: number, to: number, comment: string }[]} */
  const nodes = [];
  /** @type {string[]} */
  const forks = [];
  let line = "";
  const start = sgf.search(/\(\s*;/);
  for (const { 0: token, 1: name, 2: value, index } of sgf.slice(start).matchAll(TOKEN)) {
    const [from, to] = [start + index, start + index + token.length];
    const node = nodes[nodes.length - 1];
    if (token === "(") forks.push(line);
    if (token === ")") line = forks.pop() ?? "";
    if (forks.length === 0) break;
    if (token === ";") nodes.push({ line, from: to, to, comment: "" });
    if (/^(B|W|Black|White)$/i.test(name ?? "")) node.line = line += spelling(value);
    if (name === "C") Object.assign(node, { from, to, comment: unescaped(value) });
    else if (name !== undefined && node.from === node.to) Object.assign(node, { from: to, to });
  }
  return nodes;
}

/** @type {(sgf: string) => string[]} */
export const commentsIn = (sgf) =>
  [...sgf.matchAll(TOKEN)].flatMap(([, name, value]) => (name === "C" ? unescaped(value) : []));

/**
 * At its move, or at the last one on the way that the record still has.
 * @type {(sgf: string, draft: Draft) => string}
 */
export function withComment(sgf, { key, base, text }) {
  const wanted = `${key.split(" ").slice(1).map(spelling).join("")} `;
  const node = nodesOf(sgf)
    .filter(({ line }) => wanted.startsWith(`${line} `))
    .reduce((best, each) => (each.line.length > best.line.length ? each : best));
  const value = mergedText(base, text, node.comment).replace(/[\]\\]/g, "\\$&");
  return sgf.slice(0, node.from) + (value && `C[${value}]`) + sgf.slice(node.to);
}
