// All that stands around the board: the status line, the players, the graph and the ending.

import { SIDES, opponent } from "./api.js";
import { tilesLost } from "./board.js";
import { button, capitalised, find, html, part, svg } from "./dom.js";
import { drawLooseTile } from "./tiles.js";

/** @import { Side, View } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Placing } from "./placing.js" */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(view: View) => string} */
const verdict = ({ winner, rail, road }) =>
  winner === "draw" ? "A draw" : `${capitalised(winner ?? "")} wins by ${Math.abs(rail.penalty - road.penalty)}`;

/** @type {(game: Game, now: View, before: View) => string} */
function lastEvent({ shown, state }, now, before) {
  const [mover, move] = [capitalised(before.turn), state.moves[shown - 1]];
  if (!move) return state.options.includes("first=toss") ? `${mover} wins the coin toss.` : "";
  if (move === "pass") return `${mover} could not place, and passed.`;
  const taken = tilesLost(before, now, now.turn).length;
  const points = counted(now[now.turn].penalty - before[now.turn].penalty, "point");
  return taken > 0 ? `${mover} captured ${counted(taken, "tile")}, worth ${points}!` : `${mover} played ${move}.`;
}

/** @type {(placing: Placing) => string} */
function advice(placing) {
  const { cells, tiles } = placing.gains;
  if (placing.preview?.refusal) return `Not here: ${placing.preview.refusal}.`;
  if (tiles.length > 0) return `${placing.move} captures ${counted(tiles.length, "tile")} and encloses ${counted(cells.length, "cell")}.`;
  if (cells.length > 0) return `${placing.move} encloses ${counted(cells.length, "cell")}.`;
  if (placing.isLegal) return `${placing.move} fits.`;
  return placing.fitsOf(placing.name).length > 0 ? "Dots show where it fits; at hollow ones, turn it first." : "This tile fits nowhere now.";
}

/** @type {(game: Game, now: View, before: View, placing: Placing | null) => void} */
export function drawStatus(game, now, before, placing) {
  const side = capitalised(now.turn);
  let next = `${side} is thinking…`;
  if (now.winner) next = `Game over. ${verdict(now)}.`;
  else if (!game.isLatest) next = "You are looking at an earlier move.";
  else if (placing) next = `${side} to move: pick a tile.`;
  else if (game.state.paused) next = "Paused.";
  else if (now.legal[0] === "pass") next = `${side} must pass.`;
  part("status").textContent = placing?.name ? advice(placing) : `${lastEvent(game, now, before)} ${next}`;
  part("status").classList.toggle("refusal", Boolean(placing?.preview?.refusal));
  button("turn").disabled = !placing?.name;
  button("next-fit").disabled = !placing;
  button("place").disabled = !placing?.isLegal;
  button("undo").disabled = game.undoPoint < 0;
  for (const tile of part(now.turn).querySelectorAll("button")) {
    tile.setAttribute("aria-pressed", String(placing?.picked === Number(tile.value)));
  }
}

/** @type {(game: Game, view: View, placing: Placing | null) => void} */
export function drawPlayers({ state }, view, placing) {
  const people = SIDES.filter((side) => state.seats[side] === "human");
  for (const [index, side] of SIDES.entries()) {
    const own = view.turn === side ? placing : null;
    const tiles = view[side].hand.map((name, value) => {
      const stuck = own?.fitsOf(name).length === 0;
      const attributes = { value, class: stuck ? "stuck" : "", title: `Tile ${name}`, "aria-label": `Tile ${name}` };
      return html("button", own ? attributes : { ...attributes, disabled: "" }, drawLooseTile(side, name));
    });
    const trophies = view[opponent(side)].lost.map((name) => drawLooseTile(opponent(side), name));
    part(side).replaceChildren(
      html(
        "div",
        { class: "heading" },
        html("h2", {}, capitalised(side)),
        html("span", { class: "name" }, state.names[index]),
        "penalty",
        html("b", { class: "penalty" }, `${view[side].penalty}`),
      ),
      html("div", { class: "hand" }, ...tiles),
      ...(trophies.length > 0 ? [html("div", { class: "trophies" }, "Captured", ...trophies)] : []),
    );
    part(side).classList.toggle("to-move", !view.winner && view.turn === side);
    // On a phone, the hand that is played from comes right under the board.
    part(side).classList.toggle("nearest", side === (people.length === 1 ? people[0] : view.turn));
  }
}

/** @type {(game: Game, view: View) => void} */
export function drawHistory({ state, shown, isLatest }, view) {
  part("move-number").textContent = `${shown} / ${state.moves.length}`;
  button("to-start").disabled = button("back").disabled = shown === 0;
  button("to-end").disabled = button("forward").disabled = isLatest;
  const botsOnly = SIDES.every((side) => state.seats[side] !== "human");
  button("resume").hidden = isLatest && !(botsOnly && !view.winner);
  button("resume").textContent = !isLatest ? "Play from here" : state.paused ? "Go on" : "Pause";
  part("comment").textContent = state.comments[shown] ?? "";
  part("comment").hidden = !state.comments[shown];
  part("ending").hidden = !view.winner;
  part("ending-title").textContent = view.winner ? verdict(view) : "";
  part("ending-detail").textContent = `Penalties: rail ${view.rail.penalty}, road ${view.road.penalty}`;
}

/** The moves that the graph's width stands for. */
export const graphSpan = (/** @type {Game} */ { state }) => Math.max(state.moves.length, 20);

/** @type {(game: Game) => void} */
export function drawGraph(game) {
  const { state, shown } = game;
  const graph = find("graph", SVGSVGElement);
  const { width, height } = graph.viewBox.baseVal;
  const x = (/** @type {number} */ count) => (width * count) / graphSpan(game);
  const points = state.forecasts.flatMap((each, count) => (each ? [[x(count), height * (1 - each.winRate)]] : []));
  const end = points.at(-1)?.[0] ?? 0;
  graph.toggleAttribute("hidden", !state.evaluating);
  graph.replaceChildren(
    svg("rect", { class: "road-share", width: end, height }),
    svg("polygon", { class: "rail-share", points: [[0, height], ...points, [end, height]].join(" ") }),
    svg("path", { class: "even", d: `M0 ${height / 2}H${width}` }),
    svg("path", { class: "now", d: `M${x(shown)} 0V${height}` }),
  );
  find("evaluating", HTMLInputElement).checked = state.evaluating;
  const forecast = state.evaluating && state.forecasts[shown];
  let text = "";
  if (forecast) {
    const [side, chance, sign] = forecast.winRate >= 0.5 ? ["Rail", forecast.winRate, 1] : ["Road", 1 - forecast.winRate, -1];
    const margin = (sign * forecast.margin).toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: 1 });
    text = `${side} ${Math.round(100 * chance)}%, ${margin} points`;
  }
  part("forecast").textContent = text;
}
