// Rail's chance to win along the present line. A position that is not worked out leaves a gap.

import { isMistake } from "../model/tree.js";
import { ElementCache, find, setChildren, svg, whenChanged } from "./dom.js";

/** @import { Forecast } from "../model/analyst.js" */
/** @import { Node } from "../model/tree.js" */
/** @import { Part } from "./app.js" */

/** So that the first few moves do not fill the whole width. */
const LEAST_COLUMNS = 20;
const MARK_RADIUS = 3.5;

/** @type {Part} */
export function setUpGraph({ study, analyst, failures }) {
  const graph = find("graph", SVGSVGElement);
  const { width, height } = graph.viewBox.baseVal;
  const columns = () => Math.max(study.line.length, LEAST_COLUMNS);

  graph.addEventListener("click", (event) => {
    const box = graph.getBoundingClientRect();
    const column = Math.floor(((event.clientX - box.left) / box.width) * columns());
    failures.attempt("step", () => study.goTo(() => study.line[column] ?? study.line.at(-1)));
  });

  const elements = new ElementCache();
  const columnGroup = svg("g");
  const markGroup = svg("g");
  const now = svg("path", { class: "now" });
  const even = svg("path", { class: "even", d: `M0 ${height / 2}H${width}` });
  graph.append(columnGroup, even, now, markGroup);

  /** @type {(present: Node, forecasts: Record<string, Forecast>) => void} */
  function draw(present, forecasts) {
    const { line } = study;
    const step = width / columns();
    const levels = line.map(({ key }) =>
      forecasts[key] ? height * (1 - forecasts[key].winrate) : null,
    );
    elements.startDrawing();
    const knownColumns = [];
    const marks = [];
    for (const [number, level] of levels.entries()) {
      if (level === null) continue;
      // A column slopes only towards neighbours that are known.
      const left = (level + (levels[number - 1] ?? level)) / 2;
      const right = (level + (levels[number + 1] ?? level)) / 2;
      const x = number * step;
      const top = `M${x} ${left}L${x + step / 2} ${level}L${x + step} ${right}`;
      const drawColumn = () =>
        svg(
          "g",
          { class: "column", "data-number": number },
          svg("rect", { class: "road-share", x, width: step, height }),
          svg("path", { class: "rail-share", d: `${top}V${height}H${x}z` }),
        );
      knownColumns.push(elements.get(top, drawColumn));
      if (isMistake(line[number])) {
        const cy = Math.max(MARK_RADIUS, Math.min(level, height - MARK_RADIUS));
        const mark = { class: "slip", cx: x + step / 2, cy, r: MARK_RADIUS };
        marks.push(elements.get(`mark ${top}`, () => svg("circle", mark)));
      }
    }
    setChildren(columnGroup, knownColumns);
    setChildren(markGroup, marks);
    now.setAttribute("d", `M${(present.number + 0.5) * step} 0V${height}`);
  }

  const drawIfChanged = whenChanged(draw);
  return () => drawIfChanged(study.node, analyst.forecasts);
}
