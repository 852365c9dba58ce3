// The fields of the form for a new game that give its starting penalties.

import { handicapOf, penaltiesText } from "../model/balance.js";
import { t } from "../model/language.js";
import { parsePenalty } from "../model/rules.js";
import { SIDES, bySide } from "../model/seats.js";
import { find, html, part, setText, showIf } from "./dom.js";

/** @import { Balance, Penalties } from "../model/balance.js" */
/** @import { PlayersFields } from "./player-fields.js" */

export class BalanceFields {
  kind = find("balance", HTMLSelectElement);
  levels = bySide((side) => find(`${side}-level`, HTMLSelectElement));
  penalties = bySide((side) => find(`${side}-penalty`, HTMLInputElement));

  /**
   * @param {PlayersFields} players
   * @param {Balance["levels"]} levels
   */
  constructor(players, levels = { rail: 3, road: 3 }) {
    for (const side of SIDES) {
      const names = t.levelWords.map((word, index) => t.about(t.levelName(`${index + 1}`), word));
      const options = names.map((name, index) => html("option", { value: index + 1 }, name));
      this.levels[side].replaceChildren(...options);
      this.levels[side].value = `${levels[side]}`;
      setText(part(`${side}-level-label`), t.playsLike(t[side]));
      setText(part(`${side}-penalty-label`), t.penaltyOf(t[side]));

      const { seat } = players.sides[side];
      const followSeat = () => {
        const [kind, level] = seat.value.split(" ");
        if (kind === "level") this.levels[side].value = level;
        this.#draw();
      };
      seat.addEventListener("change", followSeat);
      followSeat();
    }
    for (const field of [this.kind, ...Object.values(this.levels)])
      field.onchange = () => this.#draw();
  }

  /** @returns {{ balance: Balance, penalties: Penalties }} */
  read() {
    const kind = this.kind.value;
    const penalties = bySide((side) =>
      kind === "typed" ? parsePenalty(this.penalties[side].value) : 0,
    );
    return { balance: { kind, levels: this.#levels }, penalties };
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

  get #levels() {
    return bySide((side) => Number(this.levels[side].value));
  }

  #draw() {
    const kind = this.kind.value;
    showIf(part("handicap-fields"), kind === "handicap");
    showIf(part("penalty-fields"), kind === "typed");
    const handicap = penaltiesText(handicapOf(this.#levels)) || t.needsNoHandicap;
    setText(part("balance-note"), { fair: t.aboutFairStart, handicap }[kind] ?? "");
  }
}
