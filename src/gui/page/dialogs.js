// Starting a game, and the rules with their pictures.

import * as api from "./api.js";
import { drawBoard } from "./board.js";
import { button, find, html, part } from "./dom.js";

/** @import { Side } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Game } from "./game.js" */

const LEVELS = ["random", "greedy", "beginner", "casual", "keen", "club", "strong", "expert", "master"];

export class NewGameDialog {
  /**
   * @param {Game} game
   * @param {{ bot: boolean, guest: string | null }} engines
   */
  constructor(game, { bot, guest }) {
    this.game = game;
    this.dialog = find("new-dialog", HTMLDialogElement);
    this.form = find("new-form", HTMLFormElement);
    /** @type {Map<string, string>} The name of each kind of seat. */
    this.names = new Map([["human", "You"]]);
    if (guest) this.names.set("guest", guest);
    if (bot) LEVELS.forEach((word, index) => this.names.set(`${index + 1}`, `Level ${index + 1}: ${word}`));
    const usual = { rail: "human", road: guest ? "guest" : bot ? "3" : "human" };
    for (const select of this.form.querySelectorAll("select")) {
      if (select.name !== "rail" && select.name !== "road") continue;
      select.append(...[...this.names].map(([value, name]) => html("option", { value }, value === "human" ? "A person" : name)));
      select.value = usual[select.name];
    }
    button("new").onclick = () => {
      part("new-error").textContent = "";
      this.dialog.showModal();
    };
    button("new-cancel").onclick = () => this.dialog.close();
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.startFromForm().then(
        () => this.dialog.close(),
        (error) => (part("new-error").textContent = api.reasonOf(error)),
      );
    };
  }

  startFromForm() {
    const fields = [...new FormData(this.form)].map(([key, value]) => [key, String(value).trim().replace(/[\s,]+/g, ",")]);
    const { rail, road, ...rules } = Object.fromEntries(fields);
    const options = Object.entries(rules).filter(([, value]) => value).map((pair) => pair.join("="));
    return this.start(options.join(" "), { rail, road });
  }

  /**
   * @param {string} options
   * @param {Record<Side, string>} seats
   */
  async start(options, seats) {
    const { start } = await api.newGame(options);
    const twoPeople = seats.rail === "human" && seats.road === "human";
    const names = api.SIDES.map((side) => (twoPeople ? "" : (this.names.get(seats[side]) ?? "")));
    this.game.begin({ start, moves: [], names, comments: [], seats, options });
  }
}

/** Draws the pictures of the rules, and gives the function that opens them. */
export function setUpRules() {
  /** @type {(rail: string[], road: string[], territory?: string[]) => Board} */
  const board = (rail, road, territory = []) => ({ size: [4, 4], rail: { tiles: rail, territory }, road: { tiles: road, territory: [] } });
  const connect = board(["a3w-b3e"], ["c2e-c3nw"]);
  const threat = board(["a3w-b3e", "c2s-c3w"], ["a1n-b1e", "a2s-b2n"]);
  const capture = board([...threat.rail.tiles, "c1ns-d1e"], [], ["a1", "b1", "a2", "b2"]);
  drawBoard(find("lesson-connect", SVGSVGElement), connect, connect, "c2e-c3nw");
  drawBoard(find("lesson-threat", SVGSVGElement), threat, threat);
  drawBoard(find("lesson-capture", SVGSVGElement), capture, threat, "c1ns-d1e");
  const dialog = find("rules-dialog", HTMLDialogElement);
  const open = () => dialog.showModal();
  button("rules").onclick = open;
  button("rules-close").onclick = () => dialog.close();
  return open;
}
