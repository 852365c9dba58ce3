// The switches for the bot's opinions, how the game stands, and the best moves.

import { shapeOf } from "../model/tiles.js";
import { forecastText, prospectText } from "../model/wording.js";
import { find, html, makeButton, part, setText, showIf, whenChanged } from "./dom.js";

/** @import { MoveAnalysis } from "../model/types.js" */
/** @import { App, Part } from "./app.js" */

const RANKS = ["A", "B", "C"];

/** @type {Part} */
export function setUpAnalysis(app) {
  const { study, analyst, preferences } = app;
  const chances = find("shows-chances", HTMLInputElement);
  const bestMoves = find("shows-best-moves", HTMLInputElement);
  for (const checkbox of [chances, bestMoves]) {
    checkbox.onchange = () => {
      preferences.update({ showsChances: chances.checked, showsBestMoves: bestMoves.checked });
      analyst.update();
    };
  }
  const rows = RANKS.map((_, rank) => setUpCandidate(app, rank));

  return () => {
    chances.checked = analyst.showsChances;
    bestMoves.checked = analyst.showsBestMoves;
    showIf(part("chances"), analyst.showsChances);
    showIf(part("candidates"), analyst.showsBestMoves);
    const forecast = analyst.forecasts[study.node.key];
    const text = forecast ? forecastText(forecast) : "Not worked out yet";
    setText(part("forecast"), study.isOver ? "No tile can be placed any more" : text);
    for (const [rank, draw] of rows.entries()) draw(analyst.candidates[rank]);
  };
}

/**
 * Pointing at it shows its line on the board, and pressing it holds its tile in place.
 * @type {(app: App, rank: number) => (candidate: MoveAnalysis | undefined) => void}
 */
function setUpCandidate({ study, table, analyst, artist, setup }, rank) {
  const line = () => analyst.candidates[rank]?.pv ?? null;
  const row = makeButton({ class: "candidate" }, () => {
    table.showLine(null);
    table.handle((placing) => placing.hold(line()?.[0] ?? ""));
    find("board", SVGSVGElement).focus();
  });
  row.onpointerenter = (event) => event.pointerType === "mouse" && table.showLine(line());
  row.onfocus = () => table.showLine(line());
  row.onpointerleave = () => table.showLine(null);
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
      html("span", {}, move, html("span", { class: "prospect" }, prospectText(candidate))),
    );
  });
}
