// The starting penalties that make a game even. docs/strength.md has how they were measured.

import { t } from "./language.js";
import { areSameTiles } from "./rules.js";
import { SIDES, bySide, opponent } from "./seats.js";

/** @import { Rules, Side } from "./types.js" */

/** @typedef {Record<Side, number>} Penalties */

/**
 * How a new game gets its penalties: "fair" for whoever starts, a "handicap" between two levels, or
 * else as its rules have them.
 * @typedef {{ kind: string, levels: Record<Side, number> }} Balance
 */

/** @type {Record<string, number | undefined>} By the board's size. */
const FIRST_MOVE = { "7,7": 3, "8,8": 6, "9,9": 8, "10,10": 4 };
/** From level 1 to level 2, and so on. */
const STEPS = [4, 9, 83, 10, 5, 0, 1, 1];
/** Just under the value of a whole hand, so that the stronger player can still win. */
const LARGEST_HANDICAP = 83;

/** @type {(rules: Rules, standard: Rules) => boolean} */
const isStandardButForSize = ({ connect, edges, tiles }, standard) =>
  connect === standard.connect &&
  edges === standard.edges &&
  SIDES.every((side) => areSameTiles(tiles[side], standard.tiles[side]));

/** @type {(first: Side, rules: Rules, standard: Rules) => Penalties} */
export function fairStart(first, rules, standard) {
  const points = FIRST_MOVE[rules.size.join()];
  if (!points || !isStandardButForSize(rules, standard)) throw new Error(t.noFairStart);
  return bySide((side) => (side === first ? points : 0));
}

/** @type {(levels: Record<Side, number>) => Penalties} */
export const handicapOf = (levels) =>
  bySide((side) => {
    const steps = STEPS.slice(levels[opponent(side)] - 1, levels[side] - 1);
    const total = steps.reduce((sum, points) => sum + points, 0);
    return Math.min(total, LARGEST_HANDICAP);
  });

/**
 * Settles a toss too, if the penalties depend on it.
 * @type {(rules: Rules, first: string, balance: Balance | undefined, standard: Rules) => { rules: Rules, first: string }}
 */
export function balanced(rules, first, balance, standard) {
  if (balance?.kind === "fair") {
    const side = SIDES.find((side) => side === first) ?? SIDES[Math.floor(2 * Math.random())];
    return { rules: { ...rules, penalties: fairStart(side, rules, standard) }, first: side };
  }
  if (balance?.kind !== "handicap") return { rules, first };
  if (rules.size.join() !== standard.size.join() || !isStandardButForSize(rules, standard)) {
    throw new Error(t.noHandicap);
  }
  return { rules: { ...rules, penalties: handicapOf(balance.levels) }, first };
}

/** @type {(penalties?: Penalties) => string} */
export const penaltiesText = (penalties) =>
  SIDES.flatMap((side) => (penalties?.[side] ? t.startsWith(t[side], penalties[side]) : [])).join(
    " ",
  );
