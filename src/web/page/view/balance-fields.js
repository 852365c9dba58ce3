// The fields of the form for a new game that give its starting penalties.

import { handicapOf, penaltiesText, ratingsOf } from "../model/balance.js";
import { RATINGS, ratingOf } from "../model/ladder.js";
import { t } from "../model/language.js";
import { parsePenalty } from "../model/rules.js";
import { SIDES, bySide, ownSide } from "../model/seats.js";
import { find, html, part, setText, showIf } from "./dom.js";
import { rungText } from "./player-fields.js";

/** @import { Balance, Penalties } from "../model/balance.js" */
/** @import { Side } from "../model/types.js" */
/** @import { PlayersFields } from "./player-fields.js" */

/** A rating and a penalty belong to a player, and go with them to the other side. */
export class BalanceFields {
  kind = find("balance", HTMLSelectElement);
  ratings = bySide((side) => find(`${side}-level`, HTMLSelectElement));
  penalties = bySide((side) => find(`${side}-penalty`, HTMLInputElement));
  /** @type {{ side: Side, rating: string } | null} The one person, when last there was just one. */
  #person = null;

  /**
   * @param {PlayersFields} players
   * @param {Balance} [balance]
   */
  constructor(players, balance) {
    this.players = players;
    for (const side of SIDES) {
      const options = RATINGS.map((value) => html("option", { value }, rungText(value)));
      this.ratings[side].replaceChildren(...options);
      this.ratings[side].value = `${ratingsOf(balance)[side]}`;
      this.ratings[side].onchange = () => this.#follow([]);
      setText(part(`${side}-level-label`), t.playsLike(t[side]));
      setText(part(`${side}-penalty-label`), t.penaltyOf(t[side]));
      players.sides[side].element.addEventListener("change", () => this.#follow([side]));
    }
    this.kind.onchange = () => this.#draw();
    this.#follow(SIDES);
  }

  /** @param {Side[]} reseated */
  #follow(reseated) {
    const { ratings, penalties, players } = this;
    for (const side of reseated) {
      const { seat, elo } = players.sides[side];
      const rating = ratingOf(seat.value === "elo" ? `elo ${elo.value}` : seat.value);
      if (rating !== null) ratings[side].value = `${rating}`;
    }
    const own = ownSide(players.seats);
    if (own && this.#person && this.#person.side !== own) {
      ratings[own].value = this.#person.rating;
      [penalties.rail.value, penalties.road.value] = [penalties.road.value, penalties.rail.value];
    }
    if (own) this.#person = { side: own, rating: ratings[own].value };
    this.#draw();
  }

  /** @returns {{ balance: Balance, penalties: Penalties }} */
  read() {
    const kind = this.kind.value;
    const penalties = bySide((side) =>
      kind === "typed" ? parsePenalty(this.penalties[side].value) : 0,
    );
    return {
      balance: { kind, ratings: this.#ratings, own: ownSide(this.players.seats) },
      penalties,
    };
  }

  /**
   * @param {Penalties} penalties
   * @param {string} [kind]
   */
  write(penalties = { rail: 0, road: 0 }, kind) {
    this.kind.value = kind ?? (penalties.rail || penalties.road ? "typed" : "none");
    for (const side of SIDES) this.penalties[side].value = `${penalties[side]}`;
    this.#draw();
  }

  get #ratings() {
    return bySide((side) => Number(this.ratings[side].value));
  }

  #draw() {
    const kind = this.kind.value;
    showIf(part("handicap-fields"), kind === "handicap");
    showIf(part("penalty-fields"), kind === "typed");
    const handicap = penaltiesText(handicapOf(this.#ratings)) || t.needsNoHandicap;
    setText(part("balance-note"), { fair: t.aboutFairStart, handicap }[kind] ?? "");
  }
}
