// The rules, with the options of the game on the board.

import { penaltiesText } from "../model/balance.js";
import { t } from "../model/language.js";
import { Diagram } from "./diagram.js";
import { findDialog, openDialog } from "./dialog.js";
import { find, html, part } from "./dom.js";

/** @import { App } from "./app.js" */
/** @import { Board } from "./diagram.js" */

/** @type {(app: App) => void} */
export function showRules(app) {
  writeRules(app);
  openDialog(findDialog("rules-dialog"));
}

/** @type {(app: App) => void} */
export function writeRules({ study, artist }) {
  const { size, connect, edges, tiles, penalties } = study.game.record.rules;
  const aim = t.aim(size.join("×"), tiles.rail.length, tiles.road.length);
  part("rules-in-force").textContent = `${aim} ${penaltiesText(penalties)}`;
  part("rule-connect").textContent = t.connectRule(connect === "own");
  part("rule-edges").textContent = t.fenceRule(edges === "adjacent");
  const keys = t.keys.flatMap(([key, meaning]) => [" · ", html("kbd", {}, key), ` ${meaning}`]);
  part("keys").replaceChildren(...keys.slice(1));

  const fence = ["a3w-b3e", "c2s-c3w"];
  const inside = ["a1n-b1e", "a2s-b2n"];
  const joined =
    connect === "own"
      ? example(["a3w-b3e", "c2e-c3nw"], [], { player: "rail", move: "c2e-c3nw", captures: [] })
      : example(["a3w-b3e"], ["c2e-c3nw"], { player: "road", move: "c2e-c3nw", captures: [] });
  const move = "c1ns-d1e";
  const capture = example([...fence, move], [], { player: "rail", move, captures: inside });
  capture.rail.territory = ["a1", "b1", "a2", "b2"];
  /** @type {(id: string) => Diagram} */
  const diagram = (id) => new Diagram(find(id, SVGSVGElement), artist);
  diagram("example-connect").draw(joined);
  diagram("example-threat").draw(example(fence, inside, null));
  diagram("example-capture").draw(capture);
}

/** @type {(rail: string[], road: string[], last: Board["last"]) => Board} */
function example(rail, road, last) {
  return {
    size: [4, 4],
    last,
    rail: { board: rail, territory: [] },
    road: { board: road, territory: [] },
  };
}
