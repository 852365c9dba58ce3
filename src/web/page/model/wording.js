// Results, chances and moves in a newcomer's words.

import { t } from "./language.js";
import { LIMITS } from "./limits.js";
import { bySide, opponent, shownName } from "./seats.js";

/** @import { Trial } from "./api.js" */
/** @import { Chances, Evaluation, Failure, GameResult, Merged, Side, Summary, Threats } from "./types.js" */

/** In characters, so that two names fit the 255 bytes of a file's name. */
const LONGEST_NAME_IN_FILE_NAME = 24;

/** @type {(phrases: Record<string, any>, key?: string) => any} */
const lookUp = (phrases, key = "") => (Object.hasOwn(phrases, key) ? phrases[key] : undefined);

/** @type {(mark: string) => string} */
export const markName = (mark) => lookUp(t.marks, mark);

/** @type {(move: string) => string} */
export const moveText = (move) => (move === "pass" ? t.pass : move);

/** @type {(failure: Failure) => string} */
export function failureText(failure) {
  const { error, kind, rule, cells = [], player = "rail", fault, line, typed } = failure;
  if (kind === "unacceptable size" && typed)
    return t.sizeRange(LIMITS.sides.least, LIMITS.sides.most);
  if (typed)
    return lookUp({ size: t.notASize, tile: t.notATile, clock: t.notAClock }, fault)(typed);
  if (kind === "no bot") return t.noGuest;
  if (kind === "no even opening") return t.noFairStart;
  const cause = error.slice(`${kind}: `.length);
  const broken = lookUp(t.brokenRules, rule)?.(cells[0], t[player]);
  return broken ?? t.failure(cause, lookUp(t.faults, fault), line ?? null);
}

/**
 * @param {GameResult} result
 * @param {(side: Side) => string} nameOf
 */
export function resultText({ winner, by, points }, nameOf = (side) => t[side]) {
  if (winner === "draw") return t.draw;
  const [name, loser] = [nameOf(winner), nameOf(opponent(winner))];
  if (by === "points") return t.winsByPoints(name, points ?? 0);
  return by ? t.winsBy[by](name, loser) : t.wins(name);
}

/** @type {(result: GameResult, own: Side | null) => string} */
export function endingText(result, own) {
  if (!own || result.winner === "draw") return `${t.gameOver} ${resultText(result)}.`;
  return `${result.winner === own ? t.youWon : t.youLost} ${resultText(result)}.`;
}

/**
 * Only a proof makes a chance certain.
 * @type {(evaluation: Evaluation) => string}
 */
export function percentText({ winrate, proved }) {
  const percent = Math.round(100 * winrate);
  return t.percent(proved ? percent : Math.max(1, Math.min(percent, 99)));
}

/** @type {(margin: number) => string} */
function leadText(margin) {
  const points = Math.round(Math.abs(margin));
  if (points === 0) return t.level;
  return margin > 0 ? t.ahead(points) : t.behind(points);
}

/**
 * What a move leads to, for its player.
 * @type {(evaluation: Evaluation) => string}
 */
export function prospectText(evaluation) {
  const { margin, proved } = evaluation;
  return proved ? t.provedMove(margin) : t.prospect(percentText(evaluation), leadText(margin));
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
  const leader = forecast.winrate >= 0.5 ? "rail" : "road";
  const own = leader === "rail" ? forecast : forOpponent(forecast);
  if (!own.proved) return t.about(t[leader], prospectText(own));
  return own.margin === 0 ? t.provedDraw : t.provedWin(t[leader], own.margin);
}

/** @type {(chances: Chances) => string} */
export const chancesText = ({ percent, margin }) =>
  t.prospect(t.percent(percent), leadText(margin));

/** @type {(move: string, preview: Trial) => string} */
export const previewText = (move, { captures, encloses, refusal }) =>
  refusal ? t.notHere(refusal) : t.preview(move, captures.length, encloses.length);

/** @type {(of: Threats) => string} */
export function threatText({ player, threats: [threat], plans: [plan] }) {
  if (threat) return t.threat(t[player], threat.move, threat.points, threat.encloses.length);
  return plan
    ? t.plan(t[player], plan.tiles, plan.points, plan.encloses.length)
    : t.noThreat(t[player]);
}

/**
 * What merging has brought, if anything.
 * @type {(all: Merged[]) => string}
 */
export function mergeText(all) {
  const parts = /** @type {const} */ (["moves", "comments", "marks", "details"]).flatMap((kind) => {
    const count = all.reduce((sum, taken) => sum + taken[kind], 0);
    return count > 0 ? t.takenParts[kind](count) : [];
  });
  const hasNewLine = all.some((taken) => taken.replaces_main_line);
  return `${parts.length > 0 ? t.takenIn(parts.join(", ")) : ""} ${hasNewLine ? t.newMainLine : ""}`.trim();
}

/** @type {(seconds: number) => string} */
export function timeText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @type {(summary: Summary) => string} */
export const titleOf = ({ names }) =>
  t.versus(shownName(names.rail) || t.rail, shownName(names.road) || t.road);

/**
 * Such as "You-vs-Level-3-2026-03-01.sgf". A record without a date gets today's.
 * @type {(summary: Summary, today: string) => string}
 */
export function fileNameOf({ names, date }, today) {
  /** @type {(text: string) => string} */
  const safe = (text) => {
    const short = [...text].slice(0, LONGEST_NAME_IN_FILE_NAME).join("");
    return short.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "";
  };
  const { rail, road } = bySide((side) => safe(shownName(names[side])) || t[side]);
  return `${t.versus(rail, road).replace(/ /g, "-")}-${safe(date ?? "") || today}.sgf`;
}
