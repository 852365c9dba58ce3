// What makes a game even. docs/strength.md has how they were measured.

import { penaltyBetween, ratingOf } from "./ladder.js";
import { t } from "./language.js";
import { areSameTiles } from "./rules.js";
import { SIDES, bySide, opponent } from "./seats.js";

/** @import { Rules, Side } from "./types.js" */

/** @typedef {Record<Side, number>} Penalties */

/**
 * How a new game is made even: "fair" by an even opening, by a "handicap" between two ratings, or
 * else by the penalties that its rules have. Earlier versions stored levels in place of ratings.
 * @typedef {object} Balance
 * @property {string} kind
 * @property {Record<Side, number>} [ratings]
 * @property {Record<Side, number>} [levels]
 * @property {Side | null} [own] The side of the one person.
 */

const USUAL_LEVEL = 3;
/** Just under the value of a whole hand, so that the stronger player can still win. */
const LARGEST_HANDICAP = 83;

/** @type {(rules: Rules, standard: Rules) => boolean} */
const isStandardButForSize = ({ connect, edges, tiles }, standard) =>
  connect === standard.connect &&
  edges === standard.edges &&
  SIDES.every((side) => areSameTiles(tiles[side], standard.tiles[side]));

/** @type {(balance?: Balance) => Record<Side, number>} */
export const ratingsOf = (balance) =>
  balance?.ratings ??
  bySide((side) => ratingOf(`level ${balance?.levels?.[side] ?? USUAL_LEVEL}`) ?? 0);

/** @type {(ratings: Record<Side, number>) => Penalties} */
export const handicapOf = (ratings) =>
  bySide((side) =>
    Math.min(penaltyBetween(ratings[side], ratings[opponent(side)]), LARGEST_HANDICAP),
  );

/** @type {(rules: Rules, balance: Balance | undefined, standard: Rules) => Rules} */
export function balanced(rules, balance, standard) {
  // A stored game's fair start may have been a penalty.
  if (balance?.kind === "fair") return { ...rules, penalties: bySide(() => 0) };
  if (balance?.kind !== "handicap") return rules;
  if (rules.size.join() !== standard.size.join() || !isStandardButForSize(rules, standard)) {
    throw new Error(t.noHandicap);
  }
  return { ...rules, penalties: handicapOf(ratingsOf(balance)) };
}

/** @type {(penalties?: Penalties) => string} */
export const penaltiesText = (penalties) =>
  SIDES.flatMap((side) => (penalties?.[side] ? t.startsWith(t[side], penalties[side]) : [])).join(
    " ",
  );
