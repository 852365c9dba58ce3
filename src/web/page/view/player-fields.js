// The fields of a form that say who plays.

import { RATINGS, seatAt } from "../model/ladder.js";
import { t } from "../model/language.js";
import { LIMITS } from "../model/limits.js";
import {
  FAR,
  GUEST,
  PERSON,
  SIDES,
  STRONGEST,
  bySide,
  opponent,
  seatName,
  seatTitle,
  shownName,
} from "../model/seats.js";
import { html } from "./dom.js";

/** @import { Player, Players, Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

const ELO = "elo";

/** @type {(rating: number) => string} */
export function rungText(rating) {
  const word = t.levelWords[LIMITS.levels.indexOf(rating)];
  return word
    ? `${t.about(seatTitle(seatAt(rating)), word)} (${rating})`
    : seatTitle(seatAt(rating));
}

/** A name belongs to its person, and goes with them to the other side. */
export class PlayersFields {
  /** Of a person who has left a seat. */
  #unseated = "";

  /**
   * @param {HTMLElement} target
   * @param {App} app
   * @param {Players} players
   */
  constructor(target, app, players) {
    this.preferences = app.preferences;
    this.sides = bySide((side) => new SideFields(side, app, players[side]));
    target.replaceChildren(...SIDES.map((side) => this.sides[side].element));
    for (const side of SIDES) {
      let wasPerson = this.sides[side].isPerson;
      this.sides[side].seat.addEventListener("change", () => {
        if (!(wasPerson && this.sides[side].isPerson)) this.#moveName(side, wasPerson);
        wasPerson = this.sides[side].isPerson;
      });
    }
  }

  get arePeople() {
    return SIDES.every((side) => this.sides[side].isPerson);
  }

  get seats() {
    return bySide((side) => this.sides[side].seat.value);
  }

  /** It remembers a rating, and a lone person's name. */
  read() {
    const players = bySide((side) => this.sides[side].read());
    for (const { seat, name } of Object.values(players)) {
      if (seat.startsWith(ELO)) this.preferences.update({ elo: Number(seat.split(" ")[1]) });
      if (seat === PERSON && !this.arePeople) this.preferences.update({ name });
    }
    return players;
  }

  /**
   * @param {Side} side
   * @param {boolean} wasPerson
   */
  #moveName(side, wasPerson) {
    const [own, other] = [this.sides[side], this.sides[opponent(side)]];
    if (wasPerson) this.#unseated = own.name.value || this.#unseated;
    own.name.value = "";
    const heir = [own, other].find((each) => each.isPerson && !each.name.value);
    if (!heir) return;
    heir.name.value = this.#unseated || (this.arePeople ? "" : this.preferences.values.name);
    this.#unseated = "";
  }
}

class SideFields {
  /**
   * @param {Side} side
   * @param {App} app
   * @param {Player} player
   */
  constructor(side, { setup, preferences }, { name, seat }) {
    const [kind, rating] = seat.split(" ");
    const choices = new Map([
      [PERSON, t.seatNames.Person],
      [FAR, t.byLink],
    ]);
    if (setup.guest) choices.set(GUEST, setup.guest);
    for (const rating of [...RATINGS, ...LIMITS.levels].sort((one, other) => one - other))
      choices.set(seatAt(rating), rungText(rating));
    const value = kind === ELO && !choices.has(seat) ? ELO : seat;
    choices.set(STRONGEST, t.fullStrength).set(ELO, t.byElo);
    if (!choices.has(value)) choices.set(value, t.notPresent(shownName(seatName(seat, setup))));
    const options = [...choices].map(([value, text]) => html("option", { value }, text));
    this.seat = /** @type {HTMLSelectElement} */ (html("select", { name: side }, ...options));
    this.seat.value = value;

    const label = t.nameOf(t[side]);
    this.name = input({
      name: `${side}-name`,
      "aria-label": label,
      placeholder: t.nameField,
      value: name,
    });
    const elo = kind === ELO ? rating : preferences.values.elo;
    this.elo = input({ name: `${side}-elo`, inputmode: "numeric", value: elo });
    const eloLabel = html("label", {}, t.eloField(LIMITS.elo), this.elo);
    const showElo = () => (eloLabel.hidden = this.seat.value !== ELO);
    this.seat.addEventListener("change", showElo);
    showElo();
    const seatLabel = html("label", { class: side }, t[side], this.seat);
    this.element = html("div", { class: "player-fields" }, seatLabel, this.name, eloLabel);
  }

  get isPerson() {
    return [PERSON, FAR].includes(this.seat.value);
  }

  /** @returns {Player} */
  read() {
    const name = this.name.value.trim();
    if (this.seat.value !== ELO) return { name, seat: this.seat.value };
    const rating = this.elo.value.trim();
    if (!/^\d+$/.test(rating) || Number(rating) > LIMITS.elo) {
      throw new Error(t.eloRange(LIMITS.elo));
    }
    return { name, seat: `${ELO} ${Number(rating)}` };
  }
}

/** @type {(attributes: Record<string, string | number>) => HTMLInputElement} */
function input(attributes) {
  return /** @type {HTMLInputElement} */ (html("input", { autocomplete: "off", ...attributes }));
}
