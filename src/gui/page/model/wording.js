// Results, chances and moves in a newcomer's words.

import { bySide, opponent, ownSide } from "./seats.js";

/** @import { Seats } from "./seats.js" */
/** @import { Chances, Evaluation, Preview, Result, Summary } from "./types.js" */

/** In characters, so that two names fit the 255 bytes of a file's name. */
const LONGEST_NAME_IN_FILE_NAME = 24;

/** @type {Record<string, string>} */
export const MARK_NAMES = {
  "?": "Mistake",
  "??": "Blunder",
  "?!": "Doubtful move",
  "!?": "Interesting move",
  "!": "Good move",
  "!!": "Very good move",
};

/** @type {(word: string) => string} */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(result: Result) => string} */
export function resultText({ winner, by, points }) {
  if (winner === "draw") return "A draw";
  const wins = `${capitalised(winner)} wins`;
  const loser = capitalised(opponent(winner));
  if (by === "points") return `${wins} by ${counted(points ?? 0, "point")}`;
  if (by === "resignation") return `${wins}: ${loser} resigned`;
  if (by === "time") return `${wins}: ${loser} ran out of time`;
  if (by === "forfeit") return `${wins}: ${loser} forfeited`;
  return wins;
}

/** @type {(result: Result, seats: Seats) => string} */
export function endingText(result, seats) {
  const own = ownSide(seats);
  if (!own || result.winner === "draw") return `Game over. ${resultText(result)}.`;
  return `${result.winner === own ? "You won!" : "You lost."} ${resultText(result)}.`;
}

/**
 * Only a proof makes a chance certain.
 * @type {(evaluation: Evaluation) => string}
 */
export function percentText({ winrate, proved }) {
  const percent = Math.round(100 * winrate);
  return `${proved ? percent : Math.max(1, Math.min(percent, 99))}%`;
}

/** @type {(margin: number) => string} */
function leadText(margin) {
  const points = Math.round(Math.abs(margin));
  if (points === 0) return "level on points";
  return `${counted(points, "point")} ${margin > 0 ? "ahead" : "behind"}`;
}

/**
 * What a move leads to, for its player.
 * @type {(evaluation: Evaluation) => string}
 */
export function prospectText(evaluation) {
  const { margin, proved } = evaluation;
  if (!proved) return `${percentText(evaluation)} to win, ${leadText(margin)}`;
  if (margin === 0) return "Proved: draws";
  return `Proved: ${margin > 0 ? "wins" : "loses"} by ${counted(Math.abs(margin), "point")}`;
}

/** @type {(evaluation: Evaluation) => Evaluation} */
export function forOpponent({ winrate, margin, proved }) {
  return { winrate: 1 - winrate, margin: -margin, proved };
}

/**
 * How a game stands, given for rail and told for the side that leads.
 * @type {(forecast: Evaluation) => string}
 */
export function forecastText(forecast) {
  const leader = forecast.winrate >= 0.5 ? "Rail" : "Road";
  const own = leader === "Rail" ? forecast : forOpponent(forecast);
  if (!own.proved) return `${leader}: ${prospectText(own)}`;
  if (own.margin === 0) return "Proved: a draw with best play";
  return `Proved: ${leader} wins by ${own.margin} with best play`;
}

/** @type {(chances: Chances) => string} */
export const chancesText = ({ percent, margin }) => `${percent}% to win, ${leadText(margin)}`;

/** @type {(move: string, preview: Preview) => string} */
export function previewText(move, { captures, encloses, refusal }) {
  if (refusal) return `Not here: ${refusal}.`;
  const gains = [];
  if (captures.length > 0) gains.push(`captures ${counted(captures.length, "tile")}`);
  if (encloses.length > 0) gains.push(`encloses ${counted(encloses.length, "cell")}`);
  return `${move} ${gains.join(" and ") || "fits"}.`;
}

/** @type {(summary: Summary) => string} */
export function titleOf({ names }) {
  return `${names.rail || "Rail"} vs ${names.road || "Road"}`;
}

/**
 * Such as "You-vs-Level-3-2026-03-01.sgf". A record without a date gets today's.
 * @type {(summary: Summary, now: Date) => string}
 */
export function fileNameOf({ names, date }, now) {
  /** @type {(text: string) => string} */
  const safe = (text) => {
    const short = [...text].slice(0, LONGEST_NAME_IN_FILE_NAME).join("");
    return short.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "";
  };
  const { rail, road } = bySide((side) => safe(names[side]) || capitalised(side));
  return `${rail}-vs-${road}-${safe(date ?? "") || now.toISOString().slice(0, 10)}.sgf`;
}
