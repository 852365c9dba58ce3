// What makes a game even. docs/strength.md has how they were measured.

import { t } from "./language.js";
import { areSameTiles } from "./rules.js";
import { SIDES, bySide, opponent } from "./seats.js";

/** @import { Rules, Side } from "./types.js" */

/** @typedef {Record<Side, number>} Penalties */

/**
 * How a new game is made even: "fair" by an even opening, by a "handicap" between two levels, or
 * else by the penalties that its rules have.
 * @typedef {{ kind: string, levels: Record<Side, number> }} Balance
 */

/** From level 1 to level 2, and so on. */
const STEPS = [4, 9, 83, 10, 5, 1, 1, 1];
/** Just under the value of a whole hand, so that the stronger player can still win. */
const LARGEST_HANDICAP = 83;

/** @type {(rules: Rules, standard: Rules) => boolean} */
const isStandardButForSize = ({ connect, edges, tiles }, standard) =>
  connect === standard.connect &&
  edges === standard.edges &&
  SIDES.every((side) => areSameTiles(tiles[side], standard.tiles[side]));

/** @type {(levels: Record<Side, number>) => Penalties} */
export const handicapOf = (levels) =>
  bySide((side) => {
    const steps = STEPS.slice(levels[opponent(side)] - 1, levels[side] - 1);
    const total = steps.reduce((sum, points) => sum + points, 0);
    return Math.min(total, LARGEST_HANDICAP);
  });

/** @type {(rules: Rules, balance: Balance | undefined, standard: Rules) => Rules} */
export function balanced(rules, balance, standard) {
  // A stored game's fair start may have been a penalty.
  if (balance?.kind === "fair") return { ...rules, penalties: bySide(() => 0) };
  if (balance?.kind !== "handicap") return rules;
  if (rules.size.join() !== standard.size.join() || !isStandardButForSize(rules, standard)) {
    throw new Error(t.noHandicap);
  }
  return { ...rules, penalties: handicapOf(balance.levels) };
}

/** @type {(penalties?: Penalties) => string} */
export const penaltiesText = (penalties) =>
  SIDES.flatMap((side) => (penalties?.[side] ? t.startsWith(t[side], penalties[side]) : [])).join(
    " ",
  );
