// The switches for the bot's opinions, how the game stands, and the best moves.

import { t } from "../model/language.js";
import { shapeOf } from "../model/tiles.js";
import { forecastText, moveText, prospectText, threatText } from "../model/wording.js";
import { find, html, makeButton, part, setText, showIf, whenChanged } from "./dom.js";

/** @import { MoveAnalysis } from "../model/types.js" */
/** @import { App, Part } from "./app.js" */

const SWITCHES = /** @type {const} */ ([
  ["shows-chances", "showsChances"],
  ["shows-best-moves", "showsBestMoves"],
  ["shows-threats", "showsThreats"],
  ["shows-ownership", "showsOwnership"],
]);
const RANKS = ["A", "B", "C"];

/** @type {Part} */
export function setUpAnalysis(app) {
  const { study, analyst, lookout, preferences } = app;
  const switches = SWITCHES.map(([id, name]) => {
    const checkbox = find(id, HTMLInputElement);
    checkbox.onchange = () => {
      preferences.update({ [name]: checkbox.checked });
      lookout.update();
      analyst.update();
    };
    return () => (checkbox.checked = preferences.values[name]);
  });
  const rows = RANKS.map((_, rank) => setUpCandidate(app, rank));

  return () => {
    switches.forEach((draw) => draw());
    showIf(part("threats"), preferences.values.showsThreats);
    setText(part("threats"), lookout.threats?.map(threatText).join(" ") ?? "");
    showIf(part("chances"), analyst.showsChances);
    showIf(part("candidates"), analyst.showsBestMoves);
    const forecast = analyst.forecasts[study.node.key];
    const text = forecast ? forecastText(forecast) : t.notWorkedOut;
    setText(part("forecast"), study.isOver ? t.nothingFits : text);
    for (const [rank, draw] of rows.entries()) draw(analyst.candidates[rank]);
  };
}

/**
 * Pointing at it shows its line on the board, and pressing it holds its tile in place. A finger
 * cannot point, so its first tap does that.
 * @type {(app: App, rank: number) => (candidate: MoveAnalysis | undefined) => void}
 */
function setUpCandidate({ study, table, analyst, artist, setup }, rank) {
  const line = () => analyst.candidates[rank]?.pv ?? null;
  let isPointing = false;
  const row = makeButton({ class: "candidate" }, () => {
    const move = line()?.[0] ?? "";
    table.showLine(isPointing ? line() : null);
    if (isPointing) return void (isPointing = false);
    table.handle((placing) => placing.holdAdvised(move));
    find("board", SVGSVGElement).focus({ preventScroll: true });
  });
  row.onpointerdown = ({ pointerType }) => {
    isPointing = pointerType !== "mouse" && table.shownLine?.[0] !== line()?.[0];
  };
  row.onpointerenter = (event) => event.pointerType === "mouse" && table.showLine(line());
  row.onfocus = () => table.showLine(line());
  row.onpointerleave = (event) => event.pointerType === "mouse" && table.showLine(null);
  row.onblur = () => table.showLine(null);
  part("candidates").append(row);

  return whenChanged((candidate) => {
    row.classList.toggle("empty", !candidate);
    if (!candidate) return row.replaceChildren();
    const { move } = candidate;
    const shapes = move === "pass" ? [] : Object.entries(setup.art.shapes);
    const name = shapes.find(([, turns]) => turns.includes(shapeOf(move)))?.[0];
    row.replaceChildren(
      html("b", {}, RANKS[rank]),
      name ? artist.looseTile(study.turn, name) : html("span"),
      html(
        "span",
        {},
        moveText(move),
        html("span", { class: "prospect" }, prospectText(candidate)),
      ),
    );
  });
}
