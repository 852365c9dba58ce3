// The rules of a new game, as people type them.

import { t } from "./language.js";
import { SIDES } from "./seats.js";

/** @import { Rules, TimeControl } from "./types.js" */

export const MOST_TILES = 50;
const MOST_PENALTY = 200;
const LEAST_SIDE = 3;
const MOST_SIDE = 10;

/**
 * Reads "8", "6x8", "6 × 8", "6 by 8" or "standard".
 * @type {(text: string, standard: Rules) => [number, number]}
 */
export function parseSize(text, standard) {
  const typed = text.normalize("NFKC").trim().toLowerCase();
  if (typed === "" || typed === "standard") return standard.size;
  const found = /^(\d+)(?:\s*(?:x|×|\*|by|sur|par|,|\s)\s*(\d+))?$/.exec(typed);
  if (!found) throw new Error(t.notASize(text.trim()));
  /** @type {[number, number]} */
  const size = [Number(found[1]), Number(found[2] ?? found[1])];
  if (size.some((side) => side < LEAST_SIDE || side > MOST_SIDE)) {
    throw new Error(t.sizeRange(LEAST_SIDE, MOST_SIDE));
  }
  return size;
}

/**
 * Reads minutes, and maybe the seconds that each move adds: "10", "2,5 min" or "10 + 5".
 * @type {(text: string) => TimeControl | null}
 */
export function parseClock(text) {
  const typed = text.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  if (["", "0", t.noClock.toLowerCase()].includes(typed)) return null;
  const found = /^(\d{1,3}(?:[.,]\d+)?)(?:m[a-z]*)?(?:\+(\d{1,3})(?:s[a-z]*)?)?$/.exec(typed);
  const main = Math.round(60 * Number(found?.[1].replace(",", ".")));
  if (!found || main === 0) throw new Error(t.notAClock(text.trim()));
  return { main, increment: Number(found[2] ?? 0) };
}

/** @type {(text: string) => number} */
export function parsePenalty(text) {
  const typed = text.normalize("NFKC").trim();
  if (!/^\d*$/.test(typed) || Number(typed) > MOST_PENALTY)
    throw new Error(t.penaltyRange(MOST_PENALTY));
  return Number(typed);
}

/** @type {(clock?: TimeControl | null) => string} */
export const clockText = (clock) =>
  clock ? `${Number((clock.main / 60).toFixed(2))} + ${clock.increment}` : "";

/**
 * Reads "standard", or tiles split by spaces or commas.
 * @type {(text: string, standard: Rules) => string[]}
 */
export function parseTiles(text, standard) {
  const words =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[^\s,;]+/g) ?? [];
  return words.flatMap((word) => (word === "standard" ? standard.tiles.rail : [tileName(word)]));
}

/**
 * Of a tile's two flat positions, the one whose points make the smaller text names it.
 * @type {(word: string) => string}
 */
function tileName(word) {
  if (!/^[1-6]+$/.test(word) || new Set(word).size < word.length) {
    throw new Error(t.notATile(word));
  }
  const points = [...word].map(Number);
  const halfTurned = points.map((point) => ((point + 2) % 6) + 1);
  return [points, halfTurned].map((each) => each.sort().join("")).sort()[0];
}

/** @type {(one: string[], other: string[]) => boolean} */
export const areSameTiles = (one, other) => one.toSorted().join() === other.toSorted().join();

/** @type {(tiles: string[], standard: Rules) => string} */
export function tilesText(tiles, standard) {
  return areSameTiles(tiles, standard.tiles.rail) ? "standard" : tiles.join(" ");
}

/**
 * The options that start a game under these rules.
 * @type {(rules: Rules, first: string) => string}
 */
export function optionsText({ size, connect, edges, tiles, penalties }, first) {
  const board = `size=${size.join("x")} connect=${connect} edges=${edges}`;
  const sides = SIDES.map(
    (side) => `${side}_tiles=${tiles[side].join()} ${side}_penalty=${penalties?.[side] ?? 0}`,
  );
  return `${board} ${sides.join(" ")} first=${first}`;
}
