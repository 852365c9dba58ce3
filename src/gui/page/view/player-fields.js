// The fields of a form that say who plays a side.

import { GUEST, PERSON, STRONGEST, seatName } from "../model/seats.js";
import { capitalised } from "../model/wording.js";
import { html } from "./dom.js";

/** @import { Player, Setup, Side } from "../model/types.js" */

const LEVELS = [
  "random",
  "greedy",
  "beginner",
  "casual",
  "keen",
  "club",
  "strong",
  "expert",
  "master",
];
const ELO = "elo";
const USUAL_ELO = 1000;

export class PlayerFields {
  /**
   * @param {HTMLElement} target
   * @param {Side} side
   * @param {Setup} setup
   */
  constructor(target, side, setup) {
    this.setup = setup;
    const title = capitalised(side);
    this.seat = /** @type {HTMLSelectElement} */ (html("select", { name: side }));
    this.name = input({ name: `${side}-name`, "aria-label": `${title}'s name` });
    this.name.placeholder = "Name";
    this.elo = input({ name: `${side}-elo`, inputmode: "numeric", value: USUAL_ELO });
    this.eloLabel = html("label", {}, `Elo, from 0 to ${setup.highestElo}`, this.elo);
    this.seat.onchange = () => this.#showElo();
    const seatLabel = html("label", { class: side }, title, this.seat);
    target.append(html("div", { class: "player-fields" }, seatLabel, this.name, this.eloLabel));
  }

  /** @param {Player} player */
  write({ name, seat }) {
    const { setup } = this;
    const [kind, rating] = seat.split(" ");
    const value = kind === ELO ? ELO : seat;
    const choices = new Map([[PERSON, seatName(PERSON, setup)]]);
    if (setup.guest) choices.set(GUEST, setup.guest);
    for (const [index, word] of LEVELS.entries()) {
      choices.set(`level ${index + 1}`, `Level ${index + 1}: ${word}`);
    }
    choices.set(STRONGEST, "The bot at full strength");
    choices.set(ELO, "The bot at an Elo rating");
    if (!choices.has(value)) choices.set(value, `${seatName(seat, setup)} (not here)`);
    this.seat.replaceChildren(
      ...[...choices].map(([value, text]) => html("option", { value }, text)),
    );
    this.seat.value = value;
    this.name.value = name;
    if (kind === ELO) this.elo.value = rating;
    this.#showElo();
  }

  /** @returns {Player} */
  read() {
    const name = this.name.value.trim();
    if (this.seat.value !== ELO) return { name, seat: this.seat.value };
    const rating = this.elo.value.trim();
    if (!/^\d+$/.test(rating) || Number(rating) > this.setup.highestElo) {
      throw new Error(`An Elo rating is a whole number from 0 to ${this.setup.highestElo}.`);
    }
    return { name, seat: `${ELO} ${Number(rating)}` };
  }

  #showElo() {
    this.eloLabel.hidden = this.seat.value !== ELO;
  }
}

/** @type {(attributes: Record<string, string | number>) => HTMLInputElement} */
function input(attributes) {
  return /** @type {HTMLInputElement} */ (html("input", { autocomplete: "off", ...attributes }));
}
