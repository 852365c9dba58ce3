// Changing the seats and the names of a game.

import { SIDES, bySide, named, playersOf } from "../model/seats.js";
import { findDialog, finishDialog, openDialog } from "./dialog.js";
import { part } from "./dom.js";
import { PlayerFields } from "./player-fields.js";

/** @import { Side } from "../model/types.js" */
/** @import { App } from "./app.js" */

export class PlayersDialog {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = findDialog("players-dialog");
    this.fields = bySide((side) => new PlayerFields(part("present-players"), side, app.setup));
    part("players-form").onsubmit = (event) => {
      event.preventDefault();
      finishDialog(this.dialog, () => this.#seat());
    };
  }

  /** @param {Side} side Whose seat gets the focus. */
  open(side) {
    const players = playersOf(this.app.study.game.record, this.app.setup);
    for (const each of SIDES) this.fields[each].write(players[each]);
    openDialog(this.dialog);
    this.fields[side].seat.focus();
  }

  async #seat() {
    const { study, setup } = this.app;
    const chosen = bySide((side) => this.fields[side].read());
    const seatBefore = study.seats[study.turn];
    await study.amend(study.spot, { kind: "seat", players: named(chosen, setup) });
    if (study.seats[study.turn] !== seatBefore) study.resume();
  }
}
