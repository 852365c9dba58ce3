// A word on all that a record holds and the page does not show.

import { t } from "../model/language.js";
import { part, setText, showIf, whenChanged } from "./dom.js";

/** @import { GameRecord } from "../model/types.js" */
/** @import { Part } from "./app.js" */

/** The properties that the page shows in some form, or that only say what the file is. */
const SHOWN = new Set(
  "AP B BM C CA DO DT FF FR GM IT LR PB PL PW RA RC RE RH RI RL RM RP RT RU RV RW RX SB SW SZ TE W".split(
    " ",
  ),
);
const OF_CLOCKS = ["TM", "OT", "BL", "WL"];
const MOST_PROPERTIES = 12;
const LONGEST_VALUE = 40;

/** @type {(record: GameRecord) => string} */
function noteOf({ summary: { games = 1 }, survey: { illegal, repeated, properties }, clocks }) {
  const hidden = Object.entries(properties)
    .filter(([name]) => !SHOWN.has(name) && !(clocks && OF_CLOCKS.includes(name)))
    .map(([name, value]) => (value ? `${name} (${value})` : name))
    .map((text) => (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text));
  if (hidden.length > MOST_PROPERTIES) hidden.splice(MOST_PROPERTIES, Infinity, "…");
  const parts = [
    games > 1 && t.furtherGames(games - 1),
    illegal > 0 && t.illegalVariations(illegal),
    repeated > 0 && t.repeatedVariations(repeated),
    hidden.length > 0 && t.otherProperties(hidden.join(", ")),
  ].filter((each) => typeof each === "string");
  return parts.length > 0 ? t.alsoInFile(parts) : "";
}

/** @type {Part} */
export function setUpFileNote({ study }) {
  const draw = whenChanged((/** @type {GameRecord} */ record) => {
    const note = noteOf(record);
    setText(part("file-note"), note);
    showIf(part("file-note"), note !== "");
    showIf(part("open-all"), (record.summary.games ?? 1) > 1);
    showIf(part("prune"), record.survey.illegal > 0);
  });
  return () => draw(study.game.record);
}
