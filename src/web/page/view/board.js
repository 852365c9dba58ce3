// The board, and the layers above it: advice, the dots where a tile fits, and the tile in hand.

import { t } from "../model/language.js";
import { opponent } from "../model/seats.js";
import { cellsOf, drawablePart, halvesOf, parseHalf } from "../model/tiles.js";
import { percentText } from "../model/wording.js";
import { centreOf, drawBadge, drawCross, drawSquare, middleOf } from "./artist.js";
import { Diagram } from "./diagram.js";
import { find, svg, whenChanged } from "./dom.js";
import { drawOwnership, drawThreat } from "./insight.js";

/** @import { Placing } from "../model/placing.js" */
/** @import { Trial } from "../model/api.js" */
/** @import { View } from "../model/types.js" */
/** @import { App, Part } from "./app.js" */

/** More would hide the position. */
const MOST_MOVES_OF_A_LINE = 5;
/** Where the badges go of candidates that lie on the same two cells. */
const SHARED_BADGE_SHIFTS = [0, 19, -19];

/** From a cell's centre. A ring would look like road's territory. */
const TURNING_ARROW = "m-5 3a5.5 5.5 0 1 1 10 -1m-3.5 -2.5l3.5 3l2.5 -4";

/** @type {Part} */
export function setUpBoard(app) {
  const { study, table, analyst, lookout, artist } = app;
  const board = find("board", SVGSVGElement);
  const layers = {
    insight: svg("g"),
    advice: svg("g"),
    dots: svg("g"),
    gains: svg("g"),
    hand: svg("g"),
    badges: svg("g"),
  };
  const diagram = new Diagram(board, artist);
  board.append(svg("g", { class: "overlay" }, ...Object.values(layers)));
  let drawnKey = "";

  const drawPosition = whenChanged((/** @type {View} */ view) => {
    diagram.draw(view);
    board.classList.toggle("fresh", study.node.parent?.key === drawnKey);
    drawnKey = study.node.key;
  });
  const drawInsightLayer = whenChanged((..._inputs) =>
    layers.insight.replaceChildren(
      ...(lookout.threats ?? []).flatMap((threats) => drawThreat(threats, artist)),
      ...drawOwnership(analyst.ownership ?? {}, study.turn, study.view),
    ),
  );
  const drawAdviceLayers = whenChanged((..._inputs) => {
    const parts = drawAdvice(app);
    const isBadge = (/** @type {SVGElement} */ part) => part.classList.contains("badge");
    layers.advice.replaceChildren(...parts.filter((part) => !isBadge(part)));
    layers.badges.replaceChildren(...parts.filter(isBadge));
  });
  const drawDotLayer = whenChanged((..._inputs) => {
    const { placing } = table;
    layers.dots.replaceChildren(...(placing ? drawDots(placing) : []));
  });
  const drawGainLayer = whenChanged((/** @type {Trial | null} */ preview) =>
    layers.gains.replaceChildren(...(preview ? drawGains(preview) : [])),
  );
  const drawHandLayer = whenChanged((..._inputs) => layers.hand.replaceChildren(...drawHand(app)));

  return () => {
    const { placing, mistake } = table;
    board.setAttribute("aria-busy", String(study.isBusy));
    drawPosition(study.view);
    drawInsightLayer(lookout.threats, analyst.ownership);
    drawAdviceLayers(
      study.node,
      analyst.isLive && analyst.candidates,
      table.hint,
      table.shownLine,
      mistake?.node,
      mistake?.isRevealed,
      Boolean(placing?.name),
    );
    drawDotLayer(placing, placing?.shape);
    drawGainLayer(table.preview);
    drawHandLayer(placing, placing?.move);
  };
}

/** @type {(app: App) => SVGElement[]} */
function drawAdvice(app) {
  const { study, table, artist } = app;
  const { mistake, hint } = table;
  if (table.shownLine) return drawLine(app, table.shownLine);
  const parts = [];
  if (mistake) {
    const { move, better_line: betterLine } = mistake.node;
    if (move && move !== "pass") parts.push(artist.outline(move, "outline mistaken"));
    const cells = mistake.isRevealed ? (mistake.node.explanation?.cells ?? []) : [];
    parts.push(...cells.map((cell) => drawSquare(parseHalf(cell), "at-stake")));
    if (mistake.isRevealed) parts.push(...drawLine(app, betterLine));
  } else {
    parts.push(...drawMark(app), ...drawCandidates(app));
  }
  if (hint) {
    const tile = svg("g", { class: "faint" }, artist.tile(study.turn, hint));
    parts.push(tile, artist.outline(hint, "outline hinted"));
  }
  return parts;
}

/**
 * The judgement of the last move, and the better one if its cells are free.
 * @type {(app: App) => SVGElement[]}
 */
function drawMark({ study, artist }) {
  const { side, move, mark, better_line: betterLine } = study.node;
  const parts = [];
  const better = betterLine[0];
  const onBoard = [...study.view.rail.board, ...study.view.road.board];
  if (side && better && better !== "pass" && drawablePart([better], onBoard).length > 0) {
    parts.push(svg("g", { class: "faint" }, artist.tile(side, better)));
    parts.push(artist.outline(better, "outline better"));
    parts.push(drawBadge(middleOf(better), t.better, "good"));
  }
  if (mark && move && move !== "pass") {
    const { x, y } = centreOf(halvesOf(move)[1]);
    parts.push(drawBadge({ x: x + 14, y: y - 14 }, mark, mark.startsWith("?") ? "bad" : "good"));
  }
  return parts;
}

/** @type {(app: App) => SVGElement[]} */
function drawCandidates({ study, table, analyst, artist }) {
  const parts = [];
  /** @type {string[]} The pair of cells of each candidate so far. */
  const slots = [];
  for (const [rank, candidate] of analyst.candidates.entries()) {
    const { move } = candidate;
    if (move === "pass") continue;
    const slot = cellsOf(move).join();
    const sharers = slots.filter((other) => other === slot).length;
    slots.push(slot);
    if (rank === 0 && !table.placing?.name) {
      parts.push(svg("g", { class: "faint" }, artist.tile(study.turn, move)));
    }
    const kind = rank === 0 ? "best" : "other";
    if (sharers === 0) parts.push(artist.outline(move, `outline candidate ${kind}`));
    const { x, y } = middleOf(move);
    const text = `${"ABC"[rank]} ${percentText(candidate)}`;
    parts.push(drawBadge({ x, y: y + SHARED_BADGE_SHIFTS[sharers] }, text, kind));
  }
  return parts;
}

/**
 * Numbered tiles, the first for the side to move.
 * @type {(app: App, line: string[]) => SVGElement[]}
 */
function drawLine({ study: { view, turn }, artist }, line) {
  const onBoard = [...view.rail.board, ...view.road.board];
  const moves = drawablePart(line.slice(0, MOST_MOVES_OF_A_LINE), onBoard);
  return moves.flatMap((move, index) => {
    if (move === "pass") return [];
    const side = index % 2 === 0 ? turn : opponent(turn);
    return [
      svg("g", { class: "planned", "data-move": move }, artist.tile(side, move)),
      artist.outline(move, index === 0 ? "outline better" : "outline later"),
      drawBadge(middleOf(move), `${index + 1}`, index === 0 ? "good" : "plain"),
    ];
  });
}

/** @type {(placing: Placing) => SVGElement[]} */
function drawDots(placing) {
  return [...placing.dots()].map(([cell, fitsAsItLies]) => {
    const { x, y } = centreOf(parseHalf(cell));
    if (fitsAsItLies) return svg("circle", { class: "fit", cx: x, cy: y, r: 4, "data-dot": cell });
    return svg("path", { class: "fit turned", d: `M${x} ${y}${TURNING_ARROW}`, "data-dot": cell });
  });
}

/**
 * What the tile in hand would win.
 * @type {(preview: Trial) => SVGElement[]}
 */
function drawGains({ encloses, captures }) {
  const squares = encloses.map((cell) => drawSquare(parseHalf(cell), "gain"));
  return [...squares, ...captures.map(drawCross)];
}

/** @type {(app: App) => SVGElement[]} */
function drawHand({ study, table: { placing }, artist }) {
  const move = placing?.move;
  if (!move) return [];
  const attributes = { class: placing.isLegal ? "ghost" : "ghost refused", "data-move": move };
  return [
    artist.outline(move, "shadow"),
    svg("g", attributes, artist.tile(study.turn, move), artist.outline(move, "last")),
  ];
}
