// The bot's strengths in steps that a learner can climb. docs/strength.md has how they were measured.

import * as api from "./api.js";
import { LIMITS } from "./limits.js";
import { STRONGEST, opponent, ownSide } from "./seats.js";

/** @import { Library } from "./library.js" */
/** @import { GameRecord } from "./types.js" */

/** Each Elo rating, with the starting penalty that makes it even with the one before. */
const RUNGS = [
  [0, 0],
  [120, 2],
  [240, 2],
  [370, 2],
  [497, 4],
  [650, 6],
  [800, 7],
  [950, 8],
  [1100, 6],
  [1250, 4],
  [1378, 3],
  [1530, 3],
  [1680, 4],
  [1834, 4],
  [1920, 2],
  [2001, 3],
  [2167, 1],
  [2302, 2],
  [2426, 2],
];
/** Greedy play does better against chance than against the other rungs, and is even with this one. */
const RUNG_OF_LEVEL_2 = 240;
/**
 * Below this rating a player who is outclassed often loses a whole hand, so the steps add up to too
 * little: by about their sum's fourth power over `SHORTFALL`.
 */
const STEADY_RATING = 1378;
const SHORTFALL = 30000;
/** So many of the latest games are looked at for a suggestion. */
const RECENT_GAMES = 20;

export const RATINGS = RUNGS.map(([rating]) => rating);

/** @type {(rating: number) => string} */
export function seatAt(rating) {
  const level = LIMITS.levels.indexOf(rating) + 1;
  return level ? `level ${level}` : `elo ${rating}`;
}

/**
 * The rung nearest to a seat, unless that has no rating.
 * @type {(seat: string) => number | null}
 */
export function ratingOf(seat) {
  const [kind, number] = seat.split(" ");
  if (kind !== "level" && kind !== "elo") return null;
  if (seat === "level 2") return RUNG_OF_LEVEL_2;
  const elo = kind === "level" ? LIMITS.levels[Number(number) - 1] : Number(number);
  return RATINGS.reduce((best, each) =>
    Math.abs(each - elo) < Math.abs(best - elo) ? each : best,
  );
}

/** @type {(own: number, other: number) => number} */
export function penaltyBetween(own, other) {
  /** @param {number} top */
  const stepsUpTo = (top) =>
    RUNGS.reduce(
      (sum, [rating, points]) => sum + (rating > other && rating <= top ? points : 0),
      0,
    );
  return Math.round(stepsUpTo(own) + stepsUpTo(Math.min(own, STEADY_RATING)) ** 4 / SHORTFALL);
}

/**
 * How a person has done against a rung, on even terms.
 * @type {(record: GameRecord) => { rung: number, hasWon: boolean, hasLost: boolean } | null}
 */
export function outcomeOf({ seats, summary: { result }, rules: { penalties }, isSetUp }) {
  const own = ownSide(seats);
  if (!own || !result || isSetUp || penalties?.rail !== penalties?.road) return null;
  const rating = ratingOf(seats[opponent(own)]);
  const [hasWon, hasLost] = [own, opponent(own)].map((side) => result.winner === side);
  return rating === null ? null : { rung: RATINGS.indexOf(rating), hasWon, hasLost };
}

/** @type {(rung: number) => string} */
export const seatOfRung = (rung) =>
  rung < RATINGS.length ? seatAt(RATINGS[Math.max(0, rung)]) : STRONGEST;

/**
 * One rung up after a win, and one down after two losses in a row.
 * @type {(library: Library) => Promise<string | null>}
 */
export async function suggestedSeat(library) {
  const finished = (await library.list(false)).filter(({ summary }) => summary.result);
  const outcomes = [];
  for (const { sgf } of finished.slice(0, RECENT_GAMES)) {
    const outcome = outcomeOf(await api.read(sgf));
    if (outcome && outcomes.push(outcome) === 2) break;
  }
  const [last, before] = outcomes;
  if (!last) return null;
  const isTooHard = last.hasLost && before?.hasLost && before.rung >= last.rung;
  return seatOfRung(last.rung + (last.hasWon ? 1 : isTooHard ? -1 : 0));
}
