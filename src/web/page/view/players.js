// Each player's name, penalty and tiles. Every tile keeps its place for the whole game, so that
// nothing on the page moves.

import { t } from "../model/language.js";
import { PERSON, SIDES, bySide, opponent, seatName, shownName } from "../model/seats.js";
import { timeText } from "../model/wording.js";
import {
  enable,
  find,
  html,
  makeButton,
  part,
  setAttributes,
  setText,
  translate,
  whenChanged,
} from "./dom.js";

/** @import { Placing } from "../model/placing.js" */
/** @import { Holdings, Side, View } from "../model/types.js" */
/** @import { App } from "./app.js" */

/**
 * For each of a player's tiles: its index in the hand, "lost" or "played".
 * @type {(tiles: string[], holdings: Holdings) => (number | "lost" | "played")[]}
 */
function fatesOf(tiles, { hand, lost }) {
  return tiles.map((name, place) => {
    const copy = place - tiles.indexOf(name);
    const held = hand.filter((each) => each === name).length;
    if (copy < held) return hand.indexOf(name) + copy;
    return copy < held + lost.filter((each) => each === name).length ? "lost" : "played";
  });
}

/** @type {(app: App, dialog: { open: (side: Side) => void }) => () => void} */
export function setUpPlayers(app, dialog) {
  const drawings = bySide((side) => setUpPlayer(app, side, () => dialog.open(side)));
  return () => {
    const { turn, node } = app.study;
    // On a phone, the hand that is played from comes right under the board.
    const nearest = app.table.placing ? turn : (app.study.ownSide ?? turn);
    for (const side of SIDES) {
      drawings[side]();
      part(side).classList.toggle("to-move", !node.result && turn === side);
      part(side).classList.toggle("nearest", side === nearest);
    }
  };
}

/**
 * A player's penalty and clock.
 * @type {(app: App, side: Side) => [HTMLElement, () => void]}
 */
function makeScore({ study, clock }, side) {
  const [penalty, time] = [html("b", { class: "penalty" }), html("span", { class: "time" })];
  function draw() {
    const left = clock.secondsLeft(side);
    setText(penalty, `${study.view[side].penalty}`);
    setText(time, left === null ? "" : timeText(left));
  }
  clock.addEventListener("tick", draw);
  return [html("span", { class: "score" }, penalty, time), draw];
}

/** @type {(app: App, side: Side, changeSeat: () => void) => () => void} */
function setUpPlayer(app, side, changeSeat) {
  const { study, table, artist, setup } = app;
  const name = html("span", { class: "name" });
  const seat = makeButton({ class: "seat", "data-title": "changeSeat" }, changeSeat, name);
  const hand = html("div", { class: "hand" });
  const title = html("h2", { "data-text": side });
  const [score, drawScore] = makeScore(app, side);
  // On a small screen the other player's panel is out of sight.
  const [otherScore, drawOtherScore] = makeScore(app, opponent(side));
  const otherTitle = html("span", { "data-text": opponent(side) });
  const other = html("span", { class: `other ${opponent(side)}` }, otherTitle, otherScore);
  const label = html("span", { class: "penalty-label", "data-text": "penalty" });
  part(side).append(html("div", { class: "heading" }, title, seat, label, score, other), hand);
  translate(part(side));

  /** @param {number} place */
  function pick(place) {
    const index = fatesOf(study.game.record.rules.tiles[side], study.view[side])[place];
    if (study.turn !== side || typeof index !== "number") return;
    if (table.placing?.picked === index) table.turn();
    else table.handle((placing) => placing.pick(index));
    find("board", SVGSVGElement).focus({ preventScroll: true });
  }

  const drawTiles = whenChanged((/** @type {string} */ tiles, /** @type {number} */ places) => {
    const buttons = tiles
      .split(",")
      .map((tile, place) => makeButton({}, () => pick(place), artist.looseTile(side, tile)));
    // Both hands are equally tall, since they take turns under the board.
    const spares = Array.from({ length: places - buttons.length }, () => html("span"));
    hand.replaceChildren(...buttons, ...spares);
  });

  /** @type {(view: View, placing: Placing | null, picked?: number | null, turns?: number) => void} */
  const drawFates = whenChanged((view, placing, picked, turns) => {
    const tiles = study.game.record.rules.tiles[side];
    const fates = fatesOf(tiles, view[side]);
    for (const [place, tile] of hand.querySelectorAll("button").entries()) {
      const fate = fates[place];
      const isHeld = typeof fate === "number";
      const isStuck = isHeld && placing?.fitsOf(tiles[place]).length === 0;
      const look = isStuck ? "stuck" : "held";
      setAttributes(tile, {
        class: isHeld ? look : fate,
        title: fate === "lost" ? t.fates.lost : "",
        tabindex: isHeld && placing ? 0 : -1,
        "aria-label": t.tile(tiles[place]) + (isHeld ? "" : `, ${t.fates[fate]}`),
        "aria-pressed": String(fate === picked),
        "data-turns": fate === picked ? (turns ?? 0) : 0,
      });
      enable(tile, isHeld && Boolean(placing));
    }
  });

  return () => {
    const { view, seats, game } = study;
    const { tiles } = game.record.rules;
    const given = game.record.summary.names[side];
    const ofSeat = seatName(seats[side], setup);
    const saysSeat = seats[side] === PERSON || !given || given.startsWith(ofSeat);
    setText(name, saysSeat ? shownName(given || ofSeat) : `${given} (${shownName(ofSeat)})`);
    drawScore();
    drawOtherScore();
    drawTiles(tiles[side].join(), Math.max(tiles.rail.length, tiles.road.length));
    const placing = view.turn === side ? table.placing : null;
    drawFates(view, placing, placing?.picked, placing?.turns);
  };
}
