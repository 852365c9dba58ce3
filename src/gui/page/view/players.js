// Each player's name, penalty and tiles. Every tile keeps its place for the whole game, so that
// nothing on the page moves.

import { PERSON, SIDES, bySide, ownSide, seatName } from "../model/seats.js";
import { capitalised } from "../model/wording.js";
import {
  enable,
  find,
  html,
  makeButton,
  part,
  setAttributes,
  setText,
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
    const { turn, seats, node } = app.study;
    // On a phone, the hand that is played from comes right under the board.
    const nearest = app.table.placing ? turn : (ownSide(seats) ?? turn);
    for (const side of SIDES) {
      drawings[side]();
      part(side).classList.toggle("to-move", !node.result && turn === side);
      part(side).classList.toggle("nearest", side === nearest);
    }
  };
}

/** @type {(app: App, side: Side, changeSeat: () => void) => () => void} */
function setUpPlayer({ study, table, artist, setup }, side, changeSeat) {
  const name = html("span", { class: "name" });
  const seat = makeButton({ class: "seat", title: "Change who plays" }, changeSeat, name);
  const penalty = html("b", { class: "penalty" });
  const hand = html("div", { class: "hand" });
  const title = html("h2", {}, capitalised(side));
  part(side).append(html("div", { class: "heading" }, title, seat, "penalty", penalty), hand);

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
    hand.classList.toggle("many", places > 27);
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
        title: fate === "lost" ? "Captured" : "",
        tabindex: isHeld && placing ? 0 : -1,
        "aria-label": `Tile ${tiles[place]}${isHeld ? "" : `, ${fate}`}`,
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
    const saysSeat = seats[side] === PERSON || given.startsWith(ofSeat);
    setText(name, given && !saysSeat ? `${ofSeat} for ${given}` : given || ofSeat);
    setText(penalty, `${view[side].penalty}`);
    drawTiles(tiles[side].join(), Math.max(tiles.rail.length, tiles.road.length));
    const placing = view.turn === side ? table.placing : null;
    drawFates(view, placing, placing?.picked, placing?.turns);
  };
}
