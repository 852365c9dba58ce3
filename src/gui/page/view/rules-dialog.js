// The rules, with the options of the game on the board.

import { counted } from "../model/wording.js";
import { Diagram } from "./diagram.js";
import { findDialog, openDialog } from "./dialog.js";
import { find, part } from "./dom.js";

/** @import { Side } from "../model/types.js" */
/** @import { App } from "./app.js" */
/** @import { Board } from "./diagram.js" */

/** @type {(app: App) => void} */
export function showRules({ study, artist }) {
  const { size, connect, edges, tiles } = study.game.record.rules;
  const hands =
    tiles.rail.length === tiles.road.length
      ? `each player has ${counted(tiles.rail.length, "tile")}`
      : `Rail has ${counted(tiles.rail.length, "tile")} and Road ${tiles.road.length}`;
  part("rules-in-force").textContent = `In this game the board is ${size.join("×")}, and ${hands}.`;
  part("rule-connect").textContent =
    connect === "own" ? "one of your own tiles" : "a tile on the board, yours or not";
  part("rule-edges").textContent =
    edges === "adjacent"
      ? "but a line right across wins nothing"
      : "and a line right across wins the smaller part";

  const fence = ["a3w-b3e", "c2s-c3w"];
  const inside = ["a1n-b1e", "a2s-b2n"];
  const joined =
    connect === "own"
      ? example(["a3w-b3e", "c2e-c3nw"], [], "road")
      : example(["a3w-b3e"], ["c2e-c3nw"], "rail");
  const capture = { ...example([...fence, "c1ns-d1e"], [], "road"), captured: inside };
  capture.rail.territory = ["a1", "b1", "a2", "b2"];
  /** @type {(id: string) => Diagram} */
  const diagram = (id) => new Diagram(find(id, SVGSVGElement), artist);
  diagram("lesson-connect").draw(joined, "c2e-c3nw");
  diagram("lesson-threat").draw(example(fence, inside, "rail"), null);
  diagram("lesson-capture").draw(capture, "c1ns-d1e");
  openDialog(findDialog("rules-dialog"));
}

/** @type {(rail: string[], road: string[], turn: Side) => Board} */
function example(rail, road, turn) {
  return {
    size: [4, 4],
    turn,
    captured: [],
    rail: { tiles: rail, territory: [] },
    road: { tiles: road, territory: [] },
  };
}
