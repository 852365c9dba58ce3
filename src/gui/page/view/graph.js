// Rail's chance to win along the present line. A position that is not worked out leaves a gap.

import { isMistake } from "../model/tree.js";
import { find, svg, whenChanged } from "./dom.js";

/** @import { Forecast } from "../model/analyst.js" */
/** @import { Node } from "../model/tree.js" */
/** @import { Part } from "./app.js" */

/** So that the first few moves do not fill the whole width. */
const LEAST_COLUMNS = 20;

/** @type {Part} */
export function setUpGraph({ study, analyst, troubles }) {
  const graph = find("graph", SVGSVGElement);
  const { width, height } = graph.viewBox.baseVal;
  const columns = () => Math.max(study.line.length, LEAST_COLUMNS);

  graph.addEventListener("click", (event) => {
    const box = graph.getBoundingClientRect();
    const column = Math.floor(((event.clientX - box.left) / box.width) * columns());
    troubles.attempt("step", () => study.goTo(() => study.line[column] ?? study.line.at(-1)));
  });

  /** @type {(present: Node, forecasts: Record<string, Forecast>) => void} */
  function draw(present, forecasts) {
    const { line } = study;
    const step = width / columns();
    /** @type {(node: Node | undefined) => number | null} */
    const levelOf = (node) => {
      const forecast = node && forecasts[node.key];
      return forecast ? height * (1 - forecast.winRate) : null;
    };
    const parts = [];
    const marks = [];
    for (const node of line) {
      const level = levelOf(node);
      if (level === null) continue;
      // A column slopes only towards neighbours that are known.
      const left = (level + (levelOf(line[node.number - 1]) ?? level)) / 2;
      const right = (level + (levelOf(line[node.number + 1]) ?? level)) / 2;
      const x = node.number * step;
      const share = `M${x} ${height}V${left}L${x + step / 2} ${level}L${x + step} ${right}V${height}z`;
      const column = svg("rect", { class: "road-share", x, width: step, height });
      const attributes = { class: "column", "data-number": node.number };
      parts.push(svg("g", attributes, column, svg("path", { class: "rail-share", d: share })));
      const y = Math.max(4, Math.min(level, height - 4));
      if (isMistake(node))
        marks.push(svg("circle", { class: "slip", cx: x + step / 2, cy: y, r: 3.5 }));
    }
    graph.replaceChildren(
      ...parts,
      svg("path", { class: "even", d: `M0 ${height / 2}H${width}` }),
      svg("path", { class: "now", d: `M${(present.number + 0.5) * step} 0V${height}` }),
      ...marks,
    );
  }

  const drawIfChanged = whenChanged(draw);
  return () => drawIfChanged(study.node, analyst.forecasts);
}
