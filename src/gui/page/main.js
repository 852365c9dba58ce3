// Wires the mouse, touch and keyboard to the game, and redraws when it changes.

import * as api from "./api.js";
import { drawBoard } from "./board.js";
import { NewGameDialog, setUpRules } from "./dialogs.js";
import { button, find, html, part, svg } from "./dom.js";
import { Game } from "./game.js";
import { drawGraph, drawHistory, drawPlayers, drawStatus, graphSpan } from "./panels.js";
import { Placing } from "./placing.js";
import { CELL } from "./tiles.js";

/** @import { Cell } from "./tiles.js" */

const HINT_PLAYOUTS = 30000;

const board = find("board", SVGSVGElement);
const overlay = svg("g");
/** @type {Placing | null} */
let placing = null;
let drawnMoves = 0;
const game = new Game({ fetching: markBusy, changed: redraw, evaluated: () => drawGraph(game), failed: showTrouble });
const engines = await api.engines();
const newGame = new NewGameDialog(game, engines);

/** The tile in hand, unless a move is already on its way. */
const held = () => (game.awaitsPerson ? placing : null);

function showTrouble(/** @type {unknown} */ error) {
  part("trouble-text").textContent = api.reasonOf(error);
  part("trouble").hidden = false;
}

/** Until a position has been fetched, the status is out of date and the board takes no input. */
function markBusy() {
  part("status").ariaBusy = board.ariaBusy = String(game.busy);
}

function redraw() {
  markBusy();
  if (!game.views) return;
  const { now, before } = game.views;
  placing = game.awaitsPerson ? new Placing(now, game.line(), redrawPlacing) : null;
  part("trouble").hidden = true;
  drawBoard(board, now, before, game.state.moves[game.shown - 1]);
  board.append(overlay);
  board.classList.toggle("fresh", game.shown === drawnMoves + 1);
  drawnMoves = game.shown;
  drawPlayers(game, now, placing);
  drawHistory(game, now);
  drawGraph(game);
  button("hint").disabled = !placing || !engines.bot;
  redrawPlacing();
}

function redrawPlacing() {
  overlay.replaceChildren(...(placing?.draw() ?? []));
  if (game.views) drawStatus(game, game.views.now, game.views.before, placing);
}

function place() {
  const tile = held();
  if (tile?.move && tile.isLegal) game.play(tile.move);
}

async function hint() {
  const asker = held();
  if (!asker || !engines.bot) return;
  part("status").textContent = "Looking for a good move…";
  const { move } = await api.evaluate(asker.line, HINT_PLAYOUTS);
  if (asker === held()) asker.take(move);
}

function undo() {
  if (!game.busy && game.undoPoint >= 0) game.cutTo(game.undoPoint);
}

function resume() {
  game.state.paused = game.isLatest && !game.state.paused;
  game.cutTo(game.shown);
}

async function save() {
  const { start, moves, names, comments } = game.state;
  const address = URL.createObjectURL(new Blob([await api.save({ start, moves, names, comments })]));
  html("a", { href: address, download: "railroad.sgf" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

async function open(/** @type {File} */ file) {
  const record = await api.open(file).catch((error) => {
    throw new Error(`Cannot open ${file.name}: ${api.reasonOf(error)}`);
  });
  game.begin({ ...record, seats: { rail: "human", road: "human" }, options: "" });
}

/** Where a pointer is, in cells from the bottom left. */
function pointOf(/** @type {MouseEvent} */ event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  return { x: x / CELL, y: -y / CELL };
}

let hovers = true;
board.onpointerdown = (/** @type {PointerEvent} */ event) => void (hovers = event.pointerType === "mouse");
board.onpointermove = (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && held()?.pointAt(pointOf(event));
board.onclick = (/** @type {MouseEvent} */ event) => {
  const [tile, point] = [held(), pointOf(event)];
  // A finger cannot hover, so its first tap only tries the tile.
  const tried = hovers || (tile?.isLegal && tile.covers(point));
  if (hovers || !tried) tile?.pointAt(point);
  if (tried) place();
};
board.oncontextmenu = (/** @type {MouseEvent} */ event) => {
  if (!held()?.name) return;
  event.preventDefault();
  held()?.turn();
  held()?.pointAt(pointOf(event));
};

for (const side of api.SIDES) {
  part(side).onclick = ({ target }) => {
    const tile = target instanceof Element && target.closest("button");
    if (!tile) return;
    held()?.pick(Number(tile.value));
    board.focus({ preventScroll: true });
  };
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  turn: () => held()?.turn(),
  "next-fit": () => held()?.nextFit(),
  place, hint, undo, resume, save,
  "to-start": () => game.show(0),
  back: () => game.show(game.shown - 1),
  forward: () => game.show(game.shown + 1),
  "to-end": () => game.show(Infinity),
  retry: () => game.show(),
  open: () => part("file").click(),
  look: () => (part("ending").hidden = true),
  again: () => newGame.start(game.state.options || "first=toss", game.state.seats),
};

/** @type {(step: Cell) => () => void} */
const nudge = (step) => () => held()?.nudge(step);
/** @type {Record<string, () => unknown>} */
const KEYS = {
  "[": () => held()?.pickNext(-1),
  "]": () => held()?.pickNext(1),
  arrowleft: nudge({ x: -1, y: 0 }),
  arrowright: nudge({ x: 1, y: 0 }),
  arrowup: nudge({ x: 0, y: 1 }),
  arrowdown: nudge({ x: 0, y: -1 }),
  r: BUTTONS.turn, n: BUTTONS["next-fit"], enter: place, h: hint, u: undo,
  pageup: BUTTONS.back, pagedown: BUTTONS.forward,
};

const attempt = (/** @type {() => unknown} */ action) => (async () => action())().catch(showTrouble);
for (const [id, action] of Object.entries(BUTTONS)) button(id).onclick = () => attempt(action);

document.onkeydown = (event) => {
  const action = KEYS[event.key.toLowerCase()];
  const pressesButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  if (!action || pressesButton || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  board.focus({ preventScroll: true });
  attempt(action);
};

const chooser = find("file", HTMLInputElement);
chooser.onchange = () => {
  const file = chooser.files?.[0];
  if (file) attempt(() => open(file).finally(() => (chooser.value = "")));
};

const evaluating = find("evaluating", HTMLInputElement);
evaluating.disabled = !engines.bot;
evaluating.onchange = () => {
  game.state.evaluating = evaluating.checked;
  game.show();
};

const graph = find("graph", SVGSVGElement);
graph.onclick = (/** @type {MouseEvent} */ event) => {
  const { left, width } = graph.getBoundingClientRect();
  game.show(Math.round(((event.clientX - left) / width) * graphSpan(game)));
};

const showRules = setUpRules();
const restored = game.restore();
game.state.evaluating &&= engines.bot;
if (!restored) {
  showRules();
  attempt(() => newGame.startFromForm());
}
