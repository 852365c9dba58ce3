// What a list of games says of one.

import { t } from "./language.js";
import { indexOf } from "./search.js";
import { YOU, opponent, shownName } from "./seats.js";
import { resultText, titleOf } from "./wording.js";

/** @import { Side, Summary } from "./types.js" */

/** @typedef {{ title: string, detail: string, index: string }} Listing */

/** @type {(summary: Summary) => string} */
function outcomeOf({ result, names, forfeit }) {
  if (!result) return t.unfinished;
  const { winner, by, points = 0 } = result;
  if (winner === "draw") return t.draw;
  const nameOf = (/** @type {Side} */ side) => shownName(names[side]) || t[side];
  let text = resultText(result, nameOf);
  // "You" takes other verbs than a name.
  if (names[winner] === YOU) {
    if (by === "points") text = t.youWinByPoints(points);
    else text = by ? t.youWinBy[by](nameOf(opponent(winner))) : t.youWon;
  } else if (names[opponent(winner)] === YOU && by && by !== "points") {
    text = t.youLoseBy[by](nameOf(winner));
  }
  return text + causeOf(forfeit, by);
}

/** @type {(forfeit: string | null | undefined, by: string | undefined) => string} */
function causeOf(forfeit, by) {
  const cause = Object.entries(t.forfeits).find(([reason]) => reason === forfeit)?.[1];
  return cause && by === "forfeit" ? ` (${cause})` : "";
}

/**
 * `more` are further parts of the detail, such as a date.
 * @type {(summary: Summary, more: (string | null | false)[], comments: string[]) => Listing}
 */
export function listingOf(summary, more, comments) {
  const { result, names, moves, size } = summary;
  const parts = [
    outcomeOf(summary),
    t.moveCount(moves),
    size.join("×"),
    ...more.filter((part) => typeof part === "string"),
  ];
  const texts = [...parts, shownName(names.rail), shownName(names.road)];
  if (result && result.winner !== "draw") {
    const { winner } = result;
    const [winners, losers] = [winner, opponent(winner)].map((side) => [
      t[side],
      shownName(names[side]),
    ]);
    texts.push(
      resultText(result),
      ...winners.flatMap(t.waysToWin),
      ...losers.flatMap(t.waysToLose),
    );
  }
  return {
    title: titleOf(summary),
    detail: parts.join(" · "),
    index: indexOf([titleOf(summary), ...texts, ...comments]),
  };
}

/** @type {(moment: number) => string} */
export const momentText = (moment) =>
  `${localDate(new Date(moment))} ${new Date(moment).toTimeString().slice(0, 5)}`;

/** @type {(moment: Date) => string} As SGF has it. */
export const localDate = (moment) =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
